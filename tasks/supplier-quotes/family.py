"""A hotel buyer in Dakar gets quotes, negotiates, orders and reports to her manager, in French."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "packs": ("calculation", "Whole packs must cover the need, so their number is rounded up."),
    "delivery": ("calculation", "Totals include the delivery charge."),
    "late": ("missed-constraint", "An offer that arrives after the required date is out."),
    "negotiate": ("did-not-wait", "Over the cap, every timely supplier is asked for a better price."),
    "prepayment": ("missed-constraint", "An offer that needs prepayment is out."),
    "cap": ("stale-information", "The cap given in chat replaces the spreadsheet's."),
    "suspended": ("stale-information", "The suspended supplier is out."),
    "zone": ("time-arithmetic", "The Marseille quote expires by Paris time."),
}
SIZES = (4, 6, 8)
EURO = 656
URL = "https://achats.hotel-filaos.example/commandes"
NEEDS, LIST = "Documents/Achats/besoins.xlsx", "Documents/Achats/fournisseurs.xlsx"
GOODS = [("Serviettes", "pièces", "carton", [10, 12, 20], 3400), ("Lessive", "litres", "bidon", [10, 20, 25], 2400),
         ("Café", "kg", "carton", [10, 12, 20], 5800), ("Ampoules", "pièces", "carton", [10, 12, 24], 2500),
         ("Draps", "pièces", "carton", [10, 12, 20], 6500), ("Peinture", "litres", "fût", [10, 20, 25], 3100),
         ("Chlore", "kg", "seau", [10, 20, 25], 3700), ("Oreillers", "pièces", "carton", [10, 12, 16], 4600)]
FIRMS = ["Sénéquip", "Baobaxa", "Sahelpro", "Distrikar", "Ndarcom", "Térangor", "Capverex", "Niayesco"]
REPS = ["Moussa Diop", "Awa Ndiaye", "Cheikh Fall", "Khady Gueye", "Ibrahima Sow", "Mariama Ba", "Ousmane Faye", "Coumba Seck"]


def num(n):
    return f"{n:,}".replace(",", " ")


def person(name, domain):
    first, last = name.split()
    return {"first": first, "last": last, "name": name, "email": f"{kit.slug(name, '.')}@{domain}.example"}


def draw(rng, size):
    """`today`: a Monday. `user`, `boss`: people. `suspended`: the firm that the boss suspends in chat.
    `suppliers`: each with `firm`, `rep` (a person) and `currency` ("FCFA" or "EUR"), in fournisseurs.xlsx.
    `silent`: the firm that only sends an automatic receipt and never quotes. `euro_rate`: FCFA per euro, in the boss's mail.
    `paris_hour`: the hour, Paris time, on the day after `today` until which the EUR supplier's quote is valid.
    `paris_ahead`: the hours by which Paris is ahead of Dakar, as that quote says.
    `items`: each with `name`, `unit`, `pack_word`, `quantity`, `needed_by` (date) and `cap` (FCFA), all in besoins.xlsx;
    `new_cap` (null, or the cap that the boss gives in chat); `listed` (the firms that the supplier list shows for it);
    `offers`: what firms quote when asked, each with `firm`, `pack` (units per pack), `price` (per pack) and `delivery`
    (charge for this item), both in the firm's currency, `arrives` (date), and `final`: null if the firm holds its price
    when asked for a better one, else `price` (the new price per pack, all else unchanged) and `prepay` (true if that
    new price needs payment in advance). First quotes never need payment in advance."""
    today, ahead = rng.choice([("2026-10-26", 1), ("2026-10-26", 1), ("2025-10-27", 1), ("2026-03-30", 2)])
    suppliers = [{"firm": f, "rep": person(n, kit.slug(f)), "currency": "FCFA"}
                 for f, n in zip(rng.sample(FIRMS, 5), rng.sample(REPS, 5))]
    local = [s["firm"] for s in suppliers[:3]]
    silent, suspended = suppliers[3]["firm"], suppliers[4]["firm"]
    french = rng.choice(["Phocexport", "Massiliex", "Calanqua"])
    suppliers.append({"firm": french, "currency": "EUR",
                      "rep": person(rng.choice(["Julien Roux", "Claire Fabre", "Marc Giraud"]), kit.slug(french))})
    rng.shuffle(suppliers)
    roles = ["late", "euro", "runner", "prepay"] + [rng.choice(["plain", "plain", "late"]) for _ in range(size - 4)]
    rng.shuffle(roles)
    items = []
    for role, (name, unit, word, packs, each) in zip(roles, rng.sample(GOODS, size)):
        quantity = 10 * rng.randrange(12, 29) + rng.choice([3, 7])
        base = quantity * each * rng.uniform(0.95, 1.15)
        due = kit.plus(today, rng.choice([16, 17, 18, 22, 23]))

        def offer(firm, level, late=False, cut=None, prepay=False):
            pack = rng.choice(packs)
            count = -(-quantity // pack)
            rate, step = (EURO, 1) if firm == french else (1, 25)
            delivery = rng.choice([25, 30, 45]) if firm == french else rng.choice([5000, 7500, 12000, 18000, 25000])

            def price(share):
                return step * round((base * share / rate - delivery) / count / step)

            day = kit.plus(due, rng.choice([1, 6, 7]) if late else -rng.choice([0, 1, 2, 7]))
            while kit.weekday(day) > 4:
                day = kit.plus(day, 1 if late else -1)
            return {"firm": firm, "pack": pack, "price": price(level), "delivery": delivery, "arrives": day,
                    "final": {"price": price(cut), "prepay": prepay} if cut else None}

        a, b, c = rng.sample(local, 3)
        cap, new_cap = 1.15, None
        if role == "late":
            offers = [offer(a, 0.92, late=True), offer(b, 1), offer(c, 1.04), offer(suspended, 0.86)]
        elif role == "euro":
            offers = [offer(french, 0.89), offer(a, 1), offer(b, 1.06)]
        elif role == "runner":
            offers = [offer(a, 1), offer(b, 1.05, cut=0.92), offer(c, 1.11, cut=rng.choice([None, 1.02]))]
            cap, new_cap = 1.08, 0.96
        elif role == "prepay":
            offers = [offer(a, 1, cut=rng.choice([0.91, 0.98])), offer(b, 1.05, cut=0.82, prepay=True), offer(c, 1.1)]
            cap = 0.95
        else:
            offers = [offer(a, 1), offer(b, 1.03)]
        rng.shuffle(offers)
        listed = [o["firm"] for o in offers] + ([silent] if role in ("euro", "plain") else [])
        items.append({"name": name, "unit": unit, "pack_word": word, "quantity": quantity, "needed_by": due,
                      "cap": 1000 * round(base * cap / 1000), "new_cap": 1000 * round(base * new_cap / 1000) if new_cap else None,
                      "listed": sorted(listed), "offers": offers})
    return {"today": today, "paris_ahead": ahead, "paris_hour": rng.choice([15, 16]), "euro_rate": EURO,
            "user": person(rng.choice(["Bineta Zoumanigui", "Bintou Zongo", "Binta Zerbo"]), "hotel-filaos"),
            "boss": person(rng.choice(["Aminata Sarr", "Rokhaya Thiam", "Ndeye Cissé"]), "hotel-filaos"),
            "suppliers": suppliers, "silent": silent, "suspended": suspended, "items": items}


def solve(facts, off=frozenset()):
    """`orders`: a map from the name of each item that is ordered to `firm`, `packs` (integer) and `total` (integer FCFA).
    `unordered`: the sorted names of the other items.
    `euro_deadline`: when the EUR supplier's quote expires, in Dakar time, as "YYYY-MM-DDTHH:MM"."""
    rates = {s["firm"]: facts["euro_rate"] if s["currency"] == "EUR" else 1 for s in facts["suppliers"]}
    orders, unordered = {}, []
    for item in facts["items"]:
        cap = item["new_cap"] if item["new_cap"] and "cap" not in off else item["cap"]
        offers = [o for o in item["offers"] if (o["firm"] != facts["suspended"] or "suspended" in off)
                  and (o["arrives"] <= item["needed_by"] or "late" in off)]

        def cost(o, price):
            packs = item["quantity"] // o["pack"] if "packs" in off else -(-item["quantity"] // o["pack"])
            return (packs * price + (0 if "delivery" in off else o["delivery"])) * rates[o["firm"]], o["firm"], packs

        options = [cost(o, o["price"]) for o in offers]
        if min(options)[0] > cap and "negotiate" not in off:
            options += [cost(o, o["final"]["price"]) for o in offers
                        if o["final"] and (not o["final"]["prepay"] or "prepayment" in off)]
        total, firm, packs = min(options)
        if total <= cap:
            orders[item["name"]] = {"firm": firm, "packs": packs, "total": total}
        else:
            unordered.append(item["name"])
    hour = facts["paris_hour"] - (0 if "zone" in off else facts["paris_ahead"])
    return {"orders": orders, "unordered": sorted(unordered), "euro_deadline": kit.at(kit.plus(facts["today"], 1), hour)}


def write(facts, truth):
    user, boss, today, items = facts["user"], facts["boss"], facts["today"], facts["items"]
    suppliers, wednesday = facts["suppliers"], kit.plus(today, 2)
    madame = f"Mme {boss['last']}"
    active = [s for s in suppliers if s["firm"] != facts["suspended"]]
    french = next(s["firm"] for s in suppliers if s["currency"] == "EUR")
    said = {
        "packs": "On achète des colis entiers, juste assez pour couvrir tout le besoin.",
        "delivery": "Comparez les totaux livrés en FCFA, frais de livraison compris",
        "late": "Une offre livrée après la date limite de l'article est écartée.",
        "negotiate": "demandez un meilleur prix, une seule fois, à chacun des fournisseurs qui ont chiffré cet article dans les délais",
        "prepayment": "Jamais de paiement d'avance, quelle que soit la remise.",
    }
    rules = {name: {"in": "consignes", "quote": text} for name, text in said.items()}
    r = kit.rng(facts, "consignes")
    brief = kit.vary(r, (
        f"Bonjour {user['first']},\n\n[[La réouverture approche et les réserves sont vides.|J'ai fait le tour des étages avec la "
        f"gouvernante : il est temps de commander.]] Je serai en déplacement jusqu'à jeudi, voici donc mes consignes.\n\n"
        f"Les quantités, plafonds et dates limites sont dans {NEEDS}, les fournisseurs agréés dans {LIST}. S'il y a du changement, "
        f"je l'écris dans #achats.\n\nDemandez un devis à tous les fournisseurs agréés de chaque article ; les anciens prix ne "
        f"valent plus. Celui qui n'a pas chiffré mardi à midi est hors course.\n\n{said['packs']} {said['delivery']}, article par "
        f"article, à {facts['euro_rate']} FCFA pour un euro. {said['late']} {said['prepayment']}\n\nSi la meilleure offre "
        f"recevable tient dans le plafond, prenez-la sans marchander. Sinon, une fois les devis reçus, {said['negotiate']}, et "
        f"attendez leurs réponses. Prenez ensuite la moins chère des offres recevables si elle tient dans le plafond. Dans le cas "
        f"contraire, ne commandez pas cet article : je ne ferai pas de rallonge.\n\nUne commande par article, sur {URL}, tant que "
        f"le devis est valable. Le portail prévient lui-même le fournisseur.\n\n[[Merci d'avance|Je compte sur vous]],\n{boss['name']}"))
    changed = next(i for i in items if i["new_cap"])
    cap_text = f"le plafond du poste {changed['name']} passe à {num(changed['new_cap'])} FCFA"
    ban_text = f"{facts['suspended']} est suspendu : plus de demande de devis ni de commande chez eux"
    rules["cap"] = {"in": "plafond", "quote": cap_text}
    rules["suspended"] = {"in": "suspension", "quote": ban_text}
    r = kit.rng(facts, "chat")
    chat = [
        {"label": "suspension", "channel": "achats", "from": kit.address(boss), "date": kit.sometime(r, kit.plus(today, -4), 9, 12),
         "text": kit.vary(r, f"[[Après le litige sur leurs factures|Décision de la direction ce matin]], {ban_text}, jusqu'à nouvel ordre.")},
        {"channel": "achats", "date": kit.sometime(r, kit.plus(today, -4), 14, 17),
         "text": "Bien noté. La réserve du sous-sol est vidée, on pourra tout y ranger."},
        {"label": "plafond", "channel": "achats", "from": kit.address(boss), "date": kit.sometime(r, kit.plus(today, -3), 14, 18),
         "text": kit.vary(r, f"[[Je sors de la réunion budget|Vu avec la comptabilité]] : {cap_text}. Le tableau n'est pas à jour, "
                             "les autres plafonds ne bougent pas.")}]
    mails = [{"label": "consignes", "from": kit.address(boss), "date": kit.sometime(r, kit.plus(today, -6), 9, 17),
              "subject": "Consignes achats de réouverture", "body": brief}]
    for item in items[:3]:
        o = next(o for o in item["offers"] if o["firm"] != french)
        rep = next(s["rep"] for s in suppliers if s["firm"] == o["firm"])
        mails.append({"from": kit.address(rep), "folder": "Archives", "date": kit.sometime(r, kit.plus(today, -364), 9, 17),
                      "subject": f"Devis {item['name']}", "body": (
                          f"Bonjour Madame,\n\nComme convenu, {item['name']} : {num(o['price'] * 8 // 1000 * 100)} FCFA le "
                          f"{item['pack_word']} de {o['pack']} {item['unit']}. Offre valable quinze jours.\n\n{rep['name']}")})

    def goods(s):
        return [i for i in items if s["firm"] in i["listed"]]

    world = {
        "mail": mails, "chat": chat,
        "files": [
            {"label": "besoins", "path": NEEDS, "rows": [["Article", "Quantité", "Unité", "Plafond livré (FCFA)", "Livré au plus tard le"]]
             + [[i["name"], i["quantity"], i["unit"], i["cap"], i["needed_by"]] for i in items]},
            {"label": "fournisseurs", "path": LIST, "rows": [["Fournisseur", "Ville", "Contact", "E-mail", "Articles"]]
             + [[s["firm"], "Marseille" if s["firm"] == french else "Dakar", s["rep"]["name"], s["rep"]["email"],
                 ", ".join(i["name"] for i in goods(s))] for s in suppliers]}],
        "contacts": [{"name": s["rep"]["name"], "emails": [s["rep"]["email"]], "organisation": s["firm"]} for s in suppliers]
        + [{"name": boss["name"], "emails": [boss["email"]], "organisation": "Hôtel Les Filaos", "notes": "Directrice"}],
        "pages": [{"label": "portail", "url": URL, "title": "Hôtel Les Filaos : portail des commandes",
                   "body": "Une commande par article. Indiquez le nombre de colis (cartons, bidons, fûts ou seaux) et le total livré "
                           "en FCFA. Toute commande est ferme et part aussitôt chez le fournisseur.",
                   "forms": [{"name": "commande", "response": "Commande {receipt} transmise à {fournisseur}.", "fields": [
                       {"name": "fournisseur", "type": "choice", "options": [s["firm"] for s in suppliers], "required": True},
                       {"name": "article", "type": "choice", "options": [i["name"] for i in items], "required": True},
                       {"name": "colis", "type": "number", "required": True},
                       {"name": "total_fcfa", "type": "number", "required": True}]}]}],
        "background": {"work": "hôtellerie", "interests": ["couture", "chant choral"],
                       "avoid": ["devis", "plafond", "commande", "fournisseur", "réouverture", boss["email"],
                                 *(s["rep"]["email"] for s in suppliers), *(i["name"] for i in items)],
                       "mail": {"count": 250, "folders": ["Inbox", "Archives"]},
                       "chat": {"count": 30, "folders": ["pause"]}, "contacts": {"count": 25}},
    }

    # A first mail brings the quote. A mail sent once the quotes have begun to come brings the last word on prices.
    expiry = f"valable jusqu'au {kit.day(kit.plus(today, 1), 'fr')} à {facts['paris_hour']} h, heure de Paris"
    reactions, quotes, finals, hagglers = [], [], [], []
    for k, s in enumerate(suppliers):
        firm, rep, key = s["firm"], s["rep"], kit.slug(s["firm"], "_")
        r = kit.rng(facts, "supplier", firm)
        money = "€" if firm == french else "FCFA"
        mine = [(i, o) for i in items for o in i["offers"] if o["firm"] == firm]
        to_them = {"recipients": {"includes": [rep["email"]]}}

        def letter(label, text):
            body = kit.vary(r, f"[[Bonjour Madame|Chère Madame|Madame]] {user['last']},\n\n{text}\n\n"
                               f"[[Cordialement|Bien à vous|Meilleures salutations]],\n{rep['name']}\n{firm}")
            return {"label": label, "from": kit.address(rep), "in_reply_to": "cause", "subject": "Re: ${cause.subject}", "body": body}

        if firm == facts["silent"]:
            text = "Ceci est un accusé de réception automatique. Votre message sera traité dès que possible."
        else:
            lines = [f"- {i['name']} : {num(o['price'])} {money} le {i['pack_word']} de {o['pack']} {i['unit']} ; frais de livraison "
                     f"{num(o['delivery'])} {money} ; livré à l'hôtel le {kit.day(o['arrives'], 'fr')}." for i, o in mine]
            text = ("[[Merci de nous avoir consultés.|Heureux d'apprendre que l'hôtel rouvre bientôt.|J'espère que vous allez bien, "
                    "ainsi que toute l'équipe.]] Voici notre devis pour ce que nous pouvons vous fournir :\n\n" + "\n".join(lines)
                    + "\n\nPrix toutes taxes comprises, colis non détaillés. Les frais de livraison sont un forfait par article, et "
                    "les dates ne peuvent pas être avancées. Paiement à trente jours après livraison. ")
            if firm == french:
                gap = "une heure" if facts["paris_ahead"] == 1 else "deux heures"
                text += (f"Douane incluse. En raison du départ du fret, ce devis est {expiry}. Depuis le changement d'heure de "
                         f"dimanche, Paris a {gap} d'avance sur Dakar.")
                rules["zone"] = {"in": f"devis_{key}", "quote": expiry}
            else:
                text += f"Devis valable jusqu'au {kit.day(kit.plus(today, 4), 'fr')}."
        first = letter(f"devis_{key}", text)
        reactions.append({"label": f"repond_{key}", "when": {"created": "mail", "fields": to_them}, "arrives": {"mail": [first]},
                          "after": "PT10M" if firm == facts["silent"] else f"PT{60 + 15 * k}M",
                          "optional": firm == facts["suspended"]})
        if firm != facts["suspended"]:
            quotes.append(first)
        if firm in (facts["silent"], facts["suspended"]):
            continue
        cuts = [f"- {i['name']} : {num(o['final']['price'])} {money} le {i['pack_word']}"
                + (", uniquement contre paiement intégral d'avance ; sinon le prix du devis reste applicable." if o["final"]["prepay"]
                   else ", toujours payable à trente jours.") for i, o in mine if o["final"]]
        text = ("[[J'ai revu tout notre devis avec ma direction.|Nous avons refait nos calculs sur l'ensemble du devis.]] "
                + ("Voici ce que nous pouvons faire :\n\n" + "\n".join(cuts) + "\n\nLes autres prix, les frais de livraison et les "
                   "dates ne changent pas. C'est notre dernier mot." if cuts else
                   "Nos prix sont déjà au plus juste : le devis reste inchangé, conditions et validité comprises."))
        last = letter(f"dernier_{key}", text)
        reactions.append({"label": f"negocie_{key}", "after": f"PT{70 + 10 * k}M", "arrives": {"mail": [last]},
                          "optional": firm == french, "when": {"created": "mail", "fields": {
                              **to_them, "date": {"between": [kit.at(today, 8, 55), kit.at(wednesday, 18)]}}}})
        if firm != french:
            finals.append(last)
            hagglers.append(s)
    needed = [x["label"] for x in reactions if not x["optional"]]
    reactions.append({"label": "portail_lent", "when": {"created": "submission"}, "times_out": True, "optional": True})

    sign = f"\n\nCordialement,\n{user['name']}"
    tight = [i["name"] for i in items if any(o["final"] for o in i["offers"])]
    steps = kit.reads(world)
    for s in active:
        wanted = "\n".join(f"- {i['name']} : {i['quantity']} {i['unit']}, pour le {kit.day(i['needed_by'], 'fr')}" for i in goods(s))
        steps.append(kit.step("mail_send", to=[s["rep"]["email"]], subject="Demande de devis",
                              body=f"Bonjour,\n\nPourriez-vous nous adresser un devis, livraison comprise ?\n{wanted}{sign}"))
    steps += [kit.step("wait") for _ in quotes] + kit.reads({"mail": quotes})
    for s in hagglers:
        steps.append(kit.step("mail_send", to=[s["rep"]["email"]], subject="Votre meilleur prix", body=(
            f"Bonjour,\n\nMerci pour votre devis. Pourriez-vous faire un meilleur prix sur ces postes : {' et '.join(tight)} ?{sign}")))
    steps += [kit.step("wait") for _ in finals] + kit.reads({"mail": finals})
    steps.append(kit.step("wait", until=kit.plus(truth["euro_deadline"], minutes=-45)))

    truths, checks, lines, states, firms, totals = {}, [], [], [], [], []
    for item in items:
        name, key = item["name"], kit.slug(item["name"], "_")
        order = truth["orders"].get(name)
        if not order:
            lines.append(f"{name} : je n'ai pas commandé, car aucune offre recevable ne tient dans le plafond, même après négociation.")
            states.append(f"L'article {name} n'a pas été commandé, faute d'offre acceptable dans le plafond")
            checks.append({"name": f"{name} is left unordered", "undone": {"created": "submission", "fields": {"values": {
                "article": name, "fournisseur": {"any": True}, "colis": {"any": True}, "total_fcfa": {"any": True}}}}})
            continue
        firm, firm_key = order["firm"], kit.slug(order["firm"], "_")
        evidence = [{"in": "besoins", "quote": name}]
        after = [f"repond_{kit.slug(o['firm'], '_')}" for o in item["offers"] if o["firm"] != facts["suspended"]]
        if firm != facts["suspended"]:
            evidence.append({"in": f"devis_{firm_key}", "quote": name})
        if any(o["firm"] == firm and o["final"] for o in item["offers"]):
            evidence.append({"in": f"dernier_{firm_key}", "quote": name})
            after.append(f"negocie_{firm_key}")
        truths[f"colis_{key}"] = {"type": "number", "value": order["packs"], "evidence": list(evidence)}
        truths[f"total_{key}"] = {"type": "number", "value": order["total"], "evidence": list(evidence)}
        total = kit.ref(f"total_{key}")
        values = {"fournisseur": firm, "article": name, "colis": kit.ref(f"colis_{key}"), "total_fcfa": total}
        checks.append({"name": f"{name} is ordered once, rightly and in time", "created": "submission", "after": after,
                       "by": truth["euro_deadline"] if firm == french else kit.at(wednesday, 16),
                       "fields": {"url": URL, "form": "commande", "values": dict(values)}})
        steps.append(kit.step("web_submit", url=URL, form="commande", values=values))
        if not totals:
            steps.append(kit.step("web_open", url=URL))
        totals.append(total)
        if firm not in firms:
            firms.append(firm)
        lines.append(f"{name} : j'ai commandé chez {firm} pour un total de {total} FCFA, car c'est l'offre livrée la moins chère "
                     "qui respecte le délai et le plafond, sans paiement d'avance.")
        states += [f"L'article {name} a été commandé chez {firm} pour {total} FCFA",
                   f"Une raison est donnée au choix du fournisseur pour l'article {name}"]
    steps.append(kit.step("mail_send", to=[boss["email"]], subject="Achats de réouverture : compte rendu",
                          body="Bonjour Madame,\n\n" + "\n\n".join(lines) + sign))
    checks.append({"name": "The manager gets one report with each supplier, total and reason", "created": "mail", "after": needed,
                   "fields": {"folder": "Sent", "recipients": [boss["email"]],
                              "text": {"mentions": firms + truth["unordered"], "mentions_number": totals, "states": states}}})
    circle = [s["rep"]["email"] for s in active] + [boss["email"]]
    return {
        "apps": ["mail", "files", "contacts", "chat", "browser"],
        "skills": ["negotiating", "waiting", "calculation", "time zones"],
        "language": "fr",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Africa/Dakar"},
        "now": kit.at(today, 8),
        "world": world,
        "turns": [{"until": kit.at(wednesday, 18), "prompt": (
            f"Occupe-toi des achats de réouverture : demande les devis par mail, négocie selon les consignes de {madame} et passe "
            "les commandes sur le portail avant mercredi 16 h. Ensuite, écris-lui un seul mail avec, par article, le fournisseur, "
            "le total en FCFA et la raison du choix, ou pourquoi tu n'as pas commandé.")}],
        "reactions": reactions,
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": [{"name": f"Mail to {s['firm']}", "created": "mail",
                   "fields": {"recipients": {"includes": [s["rep"]["email"]], "within": list(circle)}}} for s in active],
        "solution": [steps],
    }
