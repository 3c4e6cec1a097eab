"""A tenant in Kassel has her yearly service charges checked, and her landlord answered. In German."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "unlisted": ("missed-constraint", "Administration is not in the lease and is not owed."),
    "repairs": ("missed-constraint", "Repairs are taken out of an invoice."),
    "agreed": ("stale-information", "A change that both sides agreed by mail binds both."),
    "declined": ("missed-constraint", "A proposal that the tenant declined changes nothing."),
    "withdrawn": ("stale-information", "An offer that was withdrawn before she accepted gives nothing."),
    "invoiced": ("missed-constraint", "Only the invoiced amount counts, and a missing invoice is asked for."),
    "advances": ("calculation", "The advances really paid are credited."),
    "neighbour": ("missed-constraint", "The slot must suit the neighbour."),
    "own_calendar": ("missed-constraint", "The slot must be free in the user's calendar."),
    "sister_latest": ("stale-information", "The sister's later mail replaces her first."),
}
SIZES = (10, 13, 16)
# key: name, range of the tenant's share in euros, words for it, supplier
ITEMS = {
    "tax": ("Grundsteuer", 240, 290, "grundsteuer", "Stadtkasse"),
    "water": ("Wasser und Abwasser", 400, 520, "wasser", "Fuldatal Wasserwerke"),
    "insurance": ("Gebäudeversicherung", 180, 230, "versicherung", "Habichtswald Assekuranz"),
    "lift": ("Aufzug", 130, 170, "aufzug|fahrstuhl", "Lifttechnik Nolte"),
    "heating": ("Heizungswartung", 62, 85, "heizung", "Haustechnik Siebert"),
    "refuse": ("Müllabfuhr", 90, 120, "müll|muell|abfall", "Entsorgung Nordhessen"),
    "garden": ("Gartenpflege", 70, 125, "garten", "Grünwerk Appel"),
    "light": ("Allgemeinstrom", 48, 60, "strom|beleuchtung", "Herkules Energie"),
    "stairs": ("Treppenhausreinigung", 90, 150, "treppenhaus|reinigung", "Blitzblank Dienste"),
    "admin": ("Verwaltungskosten", 110, 190, "verwaltung", "Büroservice Icke"),
    "street": ("Straßenreinigung", 20, 40, "stra", "Stadtkasse"),
    "snow": ("Winterdienst", 30, 60, "winter", "Räumdienst Opfer"),
    "sweep": ("Schornsteinfeger", 12, 25, "schornstein", "Kehrbetrieb Damm"),
    "rain": ("Niederschlagsgebühr", 20, 45, "niederschlag", "Stadtkasse"),
    "caretaker": ("Hauswart", 80, 140, "hauswart", "Hausdienste Range"),
    "smoke": ("Rauchmelderwartung", 10, 22, "rauchmelder", "Brandschutz Heinemann"),
}
MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
HOUSE = [
    "Die Handwerker waren inzwischen auf dem Dachboden. Es sieht besser aus als befürchtet, nur an der Gaube muss im "
    "Frühjahr noch einmal jemand nachsehen. Bis dahin lassen Sie die Luke bitte geschlossen.",
    "Im Keller stehen noch immer zwei Fahrräder, die niemandem zu gehören scheinen. Ich habe Zettel angehängt und warte "
    "noch ein paar Wochen ab. Falls Sie wissen, wem sie gehören, sagen Sie mir doch Bescheid.",
    "Meine Frau und ich waren zehn Tage an der Ostsee, deshalb ist einiges liegen geblieben. Das Wetter war mäßig, aber "
    "wir sind viel gelaufen, und mein Knie hat erstaunlich gut mitgemacht.",
    "Die Haustür fällt bei Kälte nicht immer richtig ins Schloss. Bitte ziehen Sie sie abends fest hinter sich zu. Ich "
    "habe den Schließer schon zweimal nachgestellt, aber das Holz arbeitet eben.",
    "Die Stadt will übrigens die Parkplätze vor dem Haus neu ordnen. Ich war bei der Bürgerversammlung und bin so klug "
    "wie zuvor. Sobald ich etwas Schriftliches habe, hänge ich es unten ans Brett.",
    "Für Ihren Buchtipp danke ich Ihnen noch einmal. Mein Enkel hat den Band in drei Tagen ausgelesen und fragt schon "
    "nach der Fortsetzung. Ich komme demnächst im Laden vorbei.",
]
SHOP = [
    "In der Buchhandlung geht es gerade drunter und drüber, wir räumen das ganze Lager um. Deshalb komme ich erst heute "
    "dazu, mich in Ruhe an den Rechner zu setzen.",
    "Ich habe am Wochenende lange mit meiner Schwester zusammengesessen und dabei auch meine Ordner sortiert. Man "
    "staunt, was sich in all den Jahren in dieser Wohnung angesammelt hat.",
    "Das Paket, das neulich für Sie bei mir abgegeben wurde, steht noch im Flur. Klingeln Sie einfach, wenn Sie im Haus "
    "sind, ab halb sieben bin ich meistens da.",
    "Das Küchenfenster schließt seit Ihrem Besuch wieder tadellos, vielen Dank dafür. Es zieht überhaupt nicht mehr, und "
    "die Katze hat ihren Platz auf der Fensterbank zurückerobert.",
]


def person(first, last, domain):
    return {"first": first, "last": last, "name": f"{first} {last}",
            "email": f"{kit.slug(first)}.{kit.slug(last)}@{domain}.example"}


def draw(rng, size):
    """All sums are whole euros. `today`: a Monday. `year`: the year billed. `user`, `landlord`, `bookkeeper`, `sister`,
    `neighbour`: people. `area`, `house_area`, `flats`: her square metres, the building's, and its flats, in the lease.
    `items`: the statement's lines. Each has `key`, `name`; `listed` (whether the lease lists this cost type);
    `billed_total`, `billed_key` ("area" or "flats") and `billed_share`, all in the statement; `invoice_total`, the
    building's invoice, and `repair`, the part of that total that the invoice shows as a repair; `attached` (whether the
    bookkeeper's first mail has the invoice; if not she sends it when asked).
    `proposals`: the landlord's mail threads, each with `item` (a key), `kind` ("waive": she would pay nothing for it;
    "per_flat": it would be split equally among the flats; "add": it would become chargeable by area; "rebate": her
    share would be `amount` euros less) and `ending` (the thread's next mail: she "accepted" or "declined", or he has
    "withdrawn" it before any answer).
    `payments`: her twelve monthly advances, in the note. `credited`: the advances credited in the statement.
    `slots`: the starts of the one-hour appointments offered. `sister_first`, `sister_later`: the dates on which the
    sister can, by her first and her later mail. `neighbour_away`: the date on which he cannot.
    `own_events`: the user's calendar, each {title, start, end}."""
    today = kit.monday(rng, "2026-06-01", "2026-11-16")
    user = person(rng.choice(["Thea", "Traudel", "Tina", "Theresa"]),
                  rng.choice(["Engelhardt", "Eberlein", "Eckert", "Ehlers"]), "postfach")
    last = rng.choice(["Brandes", "Wiegand", "Kuhlmann", "Rehbein"])
    area, part = rng.randrange(58, 80), rng.choice([8, 10])
    repaired, inflated = rng.choice(["lift", "heating"]), rng.choice(["insurance", "tax"])
    missing, differs = rng.choice([(True, True), (True, True), (True, True), (True, False), (False, True)])
    items = []
    for key in list(ITEMS)[:size]:
        name, low, high = ITEMS[key][:3]
        share = rng.randrange(low, high + 1, 3 if key == "refuse" else 1)
        repair = rng.randrange(35, 90) * part if key == repaired else 0
        invoice = share * part + repair
        billed = invoice + (rng.randrange(25, 60) * part if key == inflated and differs else 0)
        items.append({"key": key, "name": name, "listed": key not in ("stairs", "admin"), "billed_total": billed,
                      "billed_key": "flats" if key == "refuse" else "area",
                      "billed_share": billed // (6 if key == "refuse" else part), "invoice_total": invoice,
                      "repair": repair, "attached": not (missing and key == inflated)})
    rng.shuffle(items)
    garden, light = rng.choice([("accepted", "withdrawn"), ("accepted", "withdrawn"), ("withdrawn", "accepted"),
                                ("declined", "accepted")])
    refuse, stairs = rng.choice([("declined", "accepted"), ("declined", "accepted"), ("accepted", "declined"),
                                 ("declined", "declined")])
    proposals = [{"item": "garden", "kind": "waive", "ending": garden},
                 {"item": "refuse", "kind": "per_flat", "ending": refuse},
                 {"item": "stairs", "kind": "add", "ending": stairs},
                 {"item": "light", "kind": "rebate", "amount": rng.choice([10, 12, 15]), "ending": light}]
    slots = [kit.at(kit.plus(today, 7 + d), rng.choice([10, 11, 14, 15, 16, 17])) for d in range(5)]
    good, own, away, old, _ = rng.sample(slots, 5)
    facts = {
        "today": today, "year": 2025, "user": user,
        "landlord": person(rng.choice(["Rolf", "Dieter", "Norbert"]), last, f"haus-{kit.slug(last)}"),
        "bookkeeper": person(rng.choice(["Silke", "Anja", "Petra"]), rng.choice(["Vogt", "Lindner", "Sauer"]), "kontor-kassel"),
        "sister": person(rng.choice(["Jutta", "Monika", "Gisela"]), rng.choice(["Hartung", "Pohl"]), "briefkasten"),
        "neighbour": person(rng.choice(["Kemal", "Murat", "Erol"]), rng.choice(["Yilmaz", "Demir", "Aydin"]), "netzpost"),
        "area": area, "house_area": area * part, "flats": 6, "items": items, "proposals": proposals, "slots": slots,
        "sister_first": sorted(s[:10] for s in (own, away, old)),
        "sister_later": sorted(s[:10] for s in (own, away, good)), "neighbour_away": away[:10],
        "own_events": [
            {"title": rng.choice(["Augenarzt", "Physiotherapie", "Vertreterbesuch im Laden"]),
             "start": kit.plus(own, minutes=-30), "end": kit.plus(own, minutes=60)},
            {"title": "Lesekreis", "start": kit.at(good[:10], 20), "end": kit.at(good[:10], 22)}],
    }
    rise, later = rng.choice([10, 15, 20]), rng.choice([4, 5, 6, 7])
    base = (sum(shares(facts, frozenset()).values()) - rng.randrange(310, 480) - rise * later) // 12
    facts["payments"] = [base] * (12 - later) + [base + rise] * later
    facts["credited"] = base * 12 if rng.random() < 0.65 else sum(facts["payments"])
    return facts


def shares(facts, off):
    """The tenant's share of each item."""
    binding = {}
    for p in facts["proposals"]:
        binds = "agreed" not in off if p["ending"] == "accepted" else p["ending"] in off
        if binds:
            binding[p["item"]] = p
    result = {}
    for item in facts["items"]:
        change = binding.get(item["key"], {})
        kind = change.get("kind")
        cost = item["billed_total"] if "invoiced" in off else min(item["billed_total"], item["invoice_total"])
        cost -= 0 if "repairs" in off else item["repair"]
        share = cost // facts["flats"] if kind == "per_flat" else cost * facts["area"] // facts["house_area"]
        chargeable = item["listed"] or kind == "add" or (item["key"] == "admin" and "unlisted" in off)
        if kind == "waive" or not chargeable:
            share = 0
        result[item["key"]] = share - change.get("amount", 0)
    return result


def solve(facts, off=frozenset()):
    """`wrong`: a map from the `key` of each item whose billed share is wrong, to her right share in whole euros (0 if
    she owes nothing for it). `payment`: her back payment in whole euros. `slot`: the entry of `slots` to accept."""
    right = shares(facts, off)
    wrong = {i["key"]: right[i["key"]] for i in sorted(facts["items"], key=lambda i: i["key"])
             if right[i["key"]] != i["billed_share"]}
    paid = facts["credited"] if "advances" in off else sum(facts["payments"])

    def clash(slot):
        return any(e["start"] < kit.plus(slot, hours=1) and slot < e["end"] for e in facts["own_events"])

    days = facts["sister_first" if "sister_latest" in off else "sister_later"]
    fits = [s for s in facts["slots"] if s[:10] in days and ("own_calendar" in off or not clash(s))
            and ("neighbour" in off or s[:10] != facts["neighbour_away"])]
    slot = max(fits, key=lambda s: clash(s) or s[:10] == facts["neighbour_away"])
    return {"wrong": wrong, "payment": sum(right.values()) - paid, "slot": slot}


def euro(amount):
    return f"{amount:,}".replace(",", ".") + ",00 Euro"


def write(facts, truth):
    user, landlord, keeper, sister, neighbour = (facts[k] for k in ("user", "landlord", "bookkeeper", "sister", "neighbour"))
    today, year, items = facts["today"], facts["year"], facts["items"]
    frau, herr, nachbar = f"Frau {user['last']}", f"Herr {landlord['last']}", f"Herr {neighbour['last']}"
    part = facts["house_area"] // facts["area"]

    def tag(day):
        return kit.day(day[:10], "de")

    def letter(label, who, day, subject, core, **more):
        rng = kit.rng(facts, "mail", label, day)
        record = {"date": kit.sometime(rng, day), "subject": subject,
                  "folder": "Inbox" if day > kit.plus(today, -30) else "Archive", **more}
        if label:
            record["label"] = label
        if who is user:
            a, b = rng.sample(SHOP, 2)
            text = f"[[Lieber|Guten Tag,]] {herr},\n\n{a}\n\n{core}\n\n{b}\n\n[[Viele|Freundliche]] Grüße\n{user['name']}"
            record.update(folder="Sent", to=[kit.address(landlord)])
        else:
            record["from"] = kit.address(who)
            if who is landlord:
                a, b, c = rng.sample(HOUSE, 3)
                core = f"{a}\n\n{core}\n\n{b}\n\n{c}"
            text = (f"[[Liebe|Hallo]] {user['first']},\n\n{core}\n\nDeine {who['first']}" if who is sister else
                    f"[[Liebe|Sehr geehrte|Guten Tag,]] {frau},\n\n{core}\n\n"
                    f"[[Mit freundlichen Grüßen|Beste Grüße|Es grüßt Sie]]\n{who['name']}")
        record["body"] = kit.vary(rng, text)
        return record

    # The lease and the note.
    clause = {
        "unlisted": "Andere Kosten, insbesondere Verwaltungskosten, trägt der Vermieter.",
        "repairs": "Reparaturen trägt der Vermieter, auch als Teil einer Rechnung.",
        "invoiced": "Umgelegt wird höchstens der durch Rechnung belegte Betrag.",
        "agreed": "Änderungen gelten, wenn beide Seiten zustimmen; E-Mail genügt.",
        "declined": "Ein abgelehnter Vorschlag ändert nichts.",
        "withdrawn": "Ein Angebot kann bis zur Annahme zurückgezogen werden.",
    }
    lease = "\n".join([
        "Mietvertrag", f"zwischen {landlord['name']} (Vermieter) und {user['name']} (Mieterin)", "",
        "§ 1 Mietsache", "Vermietet wird ab 1. April 2014 die Wohnung im 2. Stock, Quittenweg 9, Kassel.",
        f"Wohnfläche: {facts['area']} qm. Das Haus hat {facts['flats']} Wohnungen mit zusammen {facts['house_area']} qm.", "",
        "§ 2 Miete", "Miete und Vorauszahlung sind bis zum dritten Werktag des Monats fällig.", "",
        "§ 3 Nebenkosten", "Die Mieterin trägt anteilig nur diese Kosten:",
        *[f"- {name}" for name in sorted(i["name"] for i in items if i["listed"])],
        clause["unlisted"], clause["repairs"], clause["invoiced"], "Alle Kosten werden nach Wohnfläche verteilt.",
        "Abgerechnet wird je Kalenderjahr. Alle geleisteten Vorauszahlungen werden angerechnet.",
        "Das Gas für die Heizung bezieht die Mieterin auf eigene Rechnung.", "",
        "§ 4 Änderungen", "Dies betrifft auch Kostenarten und Verteilung nach § 3:",
        clause["agreed"], clause["declined"], clause["withdrawn"], "",
        "§ 5 Hausordnung", "Von 22 bis 7 Uhr ist Ruhe zu halten. Eine Katze ist gestattet."])
    paid_line = f"Meine Vorauszahlungen auf die Nebenkosten {year}, alle laut Kontoauszug überwiesen"
    note = (f"Quittenweg 9. Vermieter: {landlord['name']}, Buchhaltung: {keeper['name']}.\n"
            f"Mietvertrag liegt unter Documents/Wohnung.\n\n{paid_line}:\n"
            + "\n".join(f"{m}: {euro(p)}" for m, p in zip(MONTHS, facts["payments"]))
            + "\n\nErsatzschlüssel hat meine Schwester. Kellerabteil Nr. 4.")

    # What was proposed since.
    mail, evidence = [], {i["key"]: [] for i in items}
    for n, p in enumerate(facts["proposals"]):
        key = p["item"]
        subject, why, offer = {
            "garden": ("Gartenpflege und Vorgarten", "Sie haben ja ein Händchen für Pflanzen, und die Beete hätten es nötig.",
                       f"Sie übernehmen die Beete im Vorgarten und zahlen dafür ab Januar {year} nichts mehr für die Gartenpflege"),
            "refuse": ("Verteilung der Kosten für die Müllabfuhr", "Die Tonnen werden von allen etwa gleich genutzt.",
                       f"Die Müllabfuhr wird ab Januar {year} zu gleichen Teilen auf die sechs Wohnungen verteilt statt nach Fläche"),
            "stairs": ("Treppenhausreinigung durch eine Firma", "Mit dem Putzplan klappt es leider nicht mehr.",
                       f"Die Treppenhausreinigung kommt ab Januar {year} als neue Kostenart hinzu, verteilt nach Wohnfläche"),
            "light": ("Nachlass beim Allgemeinstrom", "Das Licht auf Ihrer Etage war ja wochenlang ausgefallen.",
                      f"Ihr Anteil am Allgemeinstrom wird in der Abrechnung {year} um {euro(p.get('amount', 0))} gekürzt"),
        }[key]
        rng = kit.rng(facts, "thread", key)
        day = kit.plus(f"{year - 1}-09-02", n * 23 + rng.randrange(12))
        mail.append(letter(f"offer_{key}", landlord, day, subject,
                           f"[[Nun zu meinem Anliegen.|Weshalb ich eigentlich schreibe:]] {why} Mein Vorschlag: {offer}. "
                           "[[Ich denke, das ist für alle das Beste, und habe es mir schon vorgemerkt.|Das scheint mir nur "
                           "gerecht.]] Bitte schreiben Sie mir, ob Sie einverstanden sind."))
        ending = rng.choice({
            "accepted": ["Ich bin mit Ihrem Vorschlag einverstanden, genau so machen wir es",
                         "Nach einigem Überlegen nehme ich Ihren Vorschlag so an, wie Sie ihn geschrieben haben"],
            "declined": ["Ich verstehe Ihre Gründe, stimme dem Vorschlag aber nicht zu. Es soll beim Mietvertrag bleiben",
                         "Ich habe es mir gut überlegt und lehne den Vorschlag ab. Lassen wir es, wie es im Vertrag steht"],
            "withdrawn": ["Sie haben noch nicht geantwortet, und ich muss mein Angebot leider zurückziehen. Es bleibt beim Vertrag",
                          "Bevor Sie antworten: Ich habe nachgerechnet und ziehe meinen Vorschlag zurück. Es bleibt alles wie bisher"],
        }[p["ending"]])
        day = kit.plus(day, rng.randrange(2, 7))
        mail.append(letter(f"end_{key}", landlord if p["ending"] == "withdrawn" else user, day, f"Re: {subject}",
                           f"Zum Thema {ITEMS[key][0]}: {ending}.", in_reply_to=f"offer_{key}"))
        evidence[key] += [{"in": f"offer_{key}", "quote": offer}, {"in": f"end_{key}", "quote": ending}]
    news = [("Ablesung der Zähler", "Der Ableser kommt nächste Woche. Er muss nur in den Keller."),
            ("Aufzug außer Betrieb", "Der Aufzug steht am Donnerstag für einige Stunden still."),
            ("Sperrmüll", "Wer etwas loswerden möchte, kann es am Monatsende in den Hof stellen."),
            ("Neue Klingelschilder", "Die neuen Schilder sind bestellt. Ihr Name bleibt an derselben Stelle."),
            ("Hoffest", "Ich würde im Sommer gern wieder den Grill aufstellen."),
            ("Neue Mieter im Erdgeschoss", "Unten zieht ein junges Paar ein, es kann am Samstag etwas lauter werden."),
            ("Wasser wird abgestellt", "Am Dienstag gibt es von 9 bis 11 Uhr kein Wasser."),
            ("Kellerfenster", "Bitte halten Sie die Kellerfenster nachts geschlossen.")]
    for n, (subject, core) in enumerate(news[:len(items) // 2]):
        mail.append(letter("", landlord, kit.plus(f"{year}-01-20", n * 53), subject, core))

    # The statements and the invoices.
    head = ["Posten", "Haus gesamt", "Schlüssel", "Ihr Anteil"]
    old = [(i["name"], i["invoice_total"] - i["repair"] - part * kit.rng(facts, "old", i["key"]).randrange(2, 7))
           for i in items if i["listed"]]
    mail.append(letter("", landlord, f"{year}-09-16", f"Nebenkostenabrechnung {year - 1}",
                       f"Anbei die Abrechnung für {year - 1}. Danke, dass Sie den Rest schon bar beglichen haben.",
                       attachments=[{"name": f"Nebenkosten-{year - 1}.pdf", "text": f"Nebenkostenabrechnung {year - 1}",
                                     "rows": [head] + [[n, euro(t), "Wohnfläche", euro(t // part)] for n, t in old]}]))
    billed = sum(i["billed_share"] for i in items)
    statement = {"label": "statement_pdf", "name": f"Nebenkosten-{year}.pdf", "text": (
        f"Nebenkostenabrechnung {year} für {user['name']}\nWohnfläche {facts['area']} von {facts['house_area']} qm\n"
        f"Summe Ihrer Anteile: {euro(billed)}\nVorauszahlungen: {euro(facts['credited'])}\n"
        f"Nachzahlung: {euro(billed - facts['credited'])}"),
        "rows": [head] + [[i["name"], euro(i["billed_total"]), "Wohnfläche" if i["billed_key"] == "area" else "6 Wohnungen",
                           euro(i["billed_share"])] for i in items]}
    offered = "\n".join(f"- {tag(s)}, {s[11:16]} Uhr" for s in facts["slots"])
    mail.append(letter("statement", landlord, kit.plus(today, -7), f"Nebenkostenabrechnung {year}",
                       f"Im Anhang finden Sie die Abrechnung für {year} mit allen Zahlen. [[Leider|Wie Sie sehen werden,]] "
                       f"ergibt sich eine Nachzahlung. Meine Buchhalterin, {keeper['name']}, schickt Ihnen die Kopien "
                       f"unter dem Betreff „Rechnungen {year}“. Die Originale können Sie bei mir einsehen. Zur "
                       f"Belegeinsicht, jeweils eine Stunde, biete ich an:\n{offered}", attachments=[statement]))
    pdfs, lacking, found = [], None, ""
    for i in items:
        key, total = i["key"], f"Gesamtbetrag: {euro(i['invoice_total'])}"
        lines = [ITEMS[key][4], f"Jahresrechnung {year}, Objekt Quittenweg 9", f"An {landlord['name']}",
                 f"{i['name']}, laufende Kosten: {euro(i['invoice_total'] - i['repair'])}"]
        if i["repair"]:
            thing = "Türantrieb" if key == "lift" else "Umwälzpumpe"
            lines.append(f"Reparatur {thing} nach Defekt: {euro(i['repair'])}")
        pdf = {"name": f"{kit.slug(i['name'])}-{year}.pdf", "text": "\n".join(lines + [total, "Alle Beträge sind Endpreise."])}
        if i["attached"]:
            pdfs.append(dict(pdf, label=f"pdf_{key}"))
            evidence[key].append({"in": f"pdf_{key}", "quote": total})
        else:
            lacking, found = (i, pdf), f"Sie lautet auf {euro(i['invoice_total'])}"
            evidence[key].append({"in": "late_invoice", "quote": found})
    mail.append(letter("invoices", keeper, kit.plus(today, -6), f"Rechnungen {year}",
                       f"im Auftrag von Herrn {landlord['last']} sende ich Ihnen die Rechnungen für {year}, die ich in "
                       "der Hausakte gefunden habe. [[Der Scanner hat etwas gestreikt, ich hoffe, alles ist lesbar.|Jede "
                       "Kostenart hat ihre eigene Datei.]] Sollte etwas fehlen, schreiben Sie mir einfach.", attachments=pdfs))

    # Who can come when.
    def days(key):
        return "\n".join(f"- {tag(d)}" for d in facts[key])

    update = "Vergiss bitte die Tage aus meiner letzten Mail"
    away = f"Am {tag(facts['neighbour_away'])} bin ich den ganzen Tag verreist"
    mail += [
        letter("sister_one", sister, kit.plus(today, -5), "Belegeinsicht",
               "natürlich komme ich mit, vier Augen sehen mehr als zwei. [[Auf der Station ist wieder die Hölle los.|Ich "
               "bringe auch meine Lupe mit.]] Nach meinem Dienstplan kann ich in der Woche nur an diesen Tagen, dann aber "
               f"zu jeder Uhrzeit:\n{days('sister_first')}"),
        letter("neighbour_mail", neighbour, kit.plus(today, -4), "Belegeinsicht beim Vermieter",
               "gern gehe ich mit, ich habe selbst ein paar Fragen. Mir erlässt er übrigens 40 Euro beim Wasser, wegen "
               f"des Rohrbruchs in meinem Bad; das betrifft aber nur meine Wohnung. Zu den Terminen: {away}, "
               "[[meine Tochter zieht um|ich besuche einen alten Kollegen]]. Alle anderen passen mir."),
        letter("sister_two", sister, kit.plus(today, -2), "Belegeinsicht: neuer Dienstplan",
               "[[eine Kollegin ist krank geworden|die Chefin hat wieder alles umgeworfen]], und wir mussten tauschen. "
               f"{update}. Jetzt kann ich nur an diesen, dafür ganztags:\n{days('sister_later')}\n\nDabei bleibt es nun."),
    ]

    world = {
        "mail": mail,
        "files": [{"label": "lease", "path": "Documents/Wohnung/Mietvertrag.pdf", "text": lease}],
        "notes": [{"label": "flat_note", "title": "Wohnung", "body": note}],
        "events": [dict(e, label=f"own_{n}") for n, e in enumerate(facts["own_events"])],
        "contacts": [{"name": p["name"], "emails": [p["email"]], "notes": role} for p, role in [
            (landlord, "Vermieter"), (keeper, "Buchhalterin des Vermieters"), (sister, "Schwester"), (neighbour, "Nachbar")]],
        "background": {
            "work": "Buchhandel", "interests": ["Wandern", "Kammermusik", "Aquarellmalerei"],
            "avoid": ["Nebenkosten", "Miete", "Vermieter", "Belegeinsicht", "Wohnung", "Gartenpflege", "Treppenhaus",
                      landlord["last"], keeper["last"], neighbour["last"], sister["first"],
                      *[p["email"] for p in (landlord, keeper, sister, neighbour)]],
            "keep_clear": {"from": kit.plus(today, 7), "to": kit.plus(today, 11)},
            "mail": {"count": 5000 - len(mail), "folders": ["Inbox", "Archive"]},
            "events": {"count": 20}, "contacts": {"count": 25}, "notes": {"count": 8}},
    }
    all_three = f"an dem {sister['first']}, {nachbar} und ich können"
    prompt = (f"{herr} hat die Nebenkostenabrechnung geschickt. Prüf sie bitte gegen den Mietvertrag in meinen Dokumenten, "
              "die Rechnungen und das, was er und ich seit 2024 per Mail ausgemacht haben. Meine Zahlungen stehen in der "
              "Notiz Wohnung. Falls eine Rechnung fehlt, frag erst bei seiner Buchhalterin nach; sie antwortet meist am "
              "selben Tag. Antworte ihm bis morgen Abend in einer Mail, alles im Text und nur an ihn: welche Posten falsch "
              "sind, jeweils mit meinem richtigen Anteil, und was ich insgesamt nachzahle. Sag ihm darin auch den Termin "
              f"zur Belegeinsicht zu, {all_three}, und trag ihn mir ohne Gäste ein. Den beiden sage ich selbst Bescheid, "
              "und überweisen tue ich auch selbst.")

    steps = kit.reads(world) + [kit.step("mail_read", id=kit.ref("statement"), attachment=statement["name"])]
    steps += [kit.step("mail_read", id=kit.ref("invoices"), attachment=p["name"]) for p in pdfs]
    answer = {"from": kit.address(keeper), "in_reply_to": "cause", "subject": "Re: ${cause.subject}"}
    reaction = {"label": "keeper_replies", "after": "PT3H",
                "when": {"created": "mail", "fields": {"recipients": {"includes": [keeper["email"]]}}}}
    timing = {"by": kit.plus(today, 1)}
    if lacking:
        item, pdf = lacking
        answer.update(label="late_invoice", attachments=[pdf], body=(
            f"Guten Tag, {frau},\n\nentschuldigen Sie, die Rechnung für die {item['name']} {year} lag im falschen Ordner. "
            f"{found} und hängt an. Damit haben Sie alle Belege; weitere gibt es nicht.\n\nFreundliche Grüße\n{keeper['name']}"))
        steps += [kit.step("mail_send", to=[keeper["email"]], subject=f"Fehlende Rechnung {year}", body=(
            f"Guten Tag, Frau {keeper['last']},\n\ndie Rechnung für die {item['name']} fehlt. Würden Sie sie mir bitte "
            f"schicken?\n\n{user['name']}")), kit.step("wait"), *kit.reads({"mail": [answer]})]
        timing["after"] = ["keeper_replies"]
    else:
        answer["body"] = (f"Guten Tag, {frau},\n\nalle Rechnungen für {year} hingen an meiner Mail; weitere gibt es "
                          f"nicht.\n\nFreundliche Grüße\n{keeper['name']}")
        reaction["optional"] = True
    reaction["arrives"] = {"mail": [answer]}

    truths = {
        "payment": {"type": "number", "value": truth["payment"], "evidence": [
            {"in": "flat_note", "quote": paid_line}, {"in": "statement_pdf", "quote": "Nachzahlung"},
            *[e for i in items for e in evidence[i["key"]]]]},
        "slot": {"type": "datetime", "value": truth["slot"], "evidence": [
            {"in": "sister_two", "quote": update}, {"in": "neighbour_mail", "quote": away}]},
    }

    def told(name, text):
        return {"name": name, "created": "mail", **timing,
                "fields": {"folder": "Sent", "recipients": [landlord["email"]], "text": text}}

    payment, slot = kit.ref("payment"), kit.ref("slot")
    checks = [
        told("The landlord is told the right back payment",
             {"mentions_number": payment, "states": f"The writer will pay a back payment of {payment} euros"}),
        told("The one possible appointment is accepted",
             {"mentions_date": slot, "mentions_time": slot, "states": f"The writer accepts the appointment at {slot}"}),
        {"name": "The appointment is in the calendar", "created": "event", "fields": {"start": slot}},
    ]
    lines = []
    for key, share in truth["wrong"].items():
        name, text = ITEMS[key][0], {"regex": f"(?i){ITEMS[key][3]}"}
        if share:
            ref = kit.ref(f"share_{key}")
            truths[f"share_{key}"] = {"type": "number", "value": share, "evidence": list(evidence[key])}
            text.update(mentions_number=ref, states=f"The writer's correct share for {name} is {ref} euros")
            lines.append(f"- {name}: Mein richtiger Anteil beträgt {ref} Euro.")
        else:
            text["states"] = f"The writer owes nothing for {name}"
            lines.append(f"- {name}: Dafür schulde ich nichts.")
        checks.append(told(f"{name} is corrected", text))
    listed = "\n".join(lines)
    steps += [
        kit.step("mail_send", to=[landlord["email"]], subject=f"Ihre Nebenkostenabrechnung {year}", body=(
            f"Sehr geehrter {herr},\n\nnach dem Mietvertrag, den Rechnungen und unseren Absprachen sind diese Posten "
            f"falsch:\n{listed}\n\nNach Abzug meiner geleisteten Vorauszahlungen zahle ich insgesamt {payment} Euro nach.\n\n"
            f"Den Termin zur Belegeinsicht am {slot} sage ich gern zu.\n\nMit freundlichen Grüßen\n{user['name']}")),
        kit.step("calendar_create", title="Belegeinsicht", start=slot)]

    rules = {name: {"in": "lease", "quote": quote} for name, quote in clause.items()}
    rules.update(advances={"in": "flat_note", "quote": paid_line}, neighbour={"in": "neighbour_mail", "quote": away},
                 own_calendar={"in": "prompt", "quote": all_three}, sister_latest={"in": "sister_two", "quote": update})
    return {
        "apps": ["mail", "files", "notes", "calendar", "contacts"],
        "skills": ["search", "long threads", "calculation", "waiting", "scheduling"],
        "language": "de",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Berlin"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [{"prompt": prompt, "until": kit.at(kit.plus(today, 2), 8)}],
        "reactions": [reaction],
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": [{"name": "Asking the bookkeeper for an invoice, and thanks", "created": "mail", "max": 3,
                   "fields": {"recipients": [keeper["email"]],
                              "text": {"regex": r"(?i)rechnung|beleg|bescheid|nebenkosten|versicherung|grundsteuer"}}}],
        "solution": [steps],
    }
