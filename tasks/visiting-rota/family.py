"""A woman in Zaragoza fills a week's rota of visits to her father by asking her siblings on chat."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "priority": ("missed-constraint", "A day goes to whoever has fewest visits, then to the eldest."),
    "two": ("missed-constraint", "No sibling does more than two visits."),
    "driver": ("missed-constraint", "The clinic day needs a driver, also after a swap."),
    "moved": ("stale-information", "The clinic appointment has moved."),
    "correction": ("missed-change", "A sibling's latest word on their days counts."),
    "late": ("lost-context", "Whoever missed Wednesday's deadline stays out all week."),
    "agreed": ("missed-change", "A swap needs both siblings' yes."),
    "consent": ("did-not-wait", "A substitute must be asked and say yes."),
    "rate": ("stale-information", "The latest fuel mail gives the rate."),
    "round_trip": ("calculation", "Fuel is paid there and back."),
    "cap": ("calculation", "Weekly fuel is capped."),
}
SIZES = (12, 14, 16)
DIAS = ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"]
PATTERNS = ["lunes", "martes", "mi[eé]rcoles", "jueves", "viernes", "s[aá]bado", "domingo"]
WEEK = r"(?is)\blun.*\bmar.*\bmi[eé].*\bjue.*\bvie.*\bs[aá]b.*\bdom"
NAMES = ["Andrés", "Beatriz", "Carlos", "Elena", "Fernando", "Inés", "Jorge", "Lucía", "Nuria", "Óscar", "Raquel", "Sergio"]
CLINIC = "Clínica Ribera Alta <citas@riberaalta.example>"
SAYS = {
    "priority": "Cada día va, de entre quienes pueden, a quien lleve menos visitas asignadas esa semana; si empatan, al de más edad.",
    "two": "Ningún hermano hace más de dos visitas por semana.",
    "driver": "El día de la clínica tiene que ir alguien que conduzca, también si hay intercambios.",
    "agreed": "Un intercambio solo vale si los dos están de acuerdo.",
    "consent": "Solo se apunta a quien diga que sí.",
    "late": "Quien no haya dado sus días antes del miércoles a las 12 se queda fuera toda esa semana, también para sustituciones.",
    "round_trip": "Se paga ida y vuelta por cada visita",
    "cap": "Tope semanal por persona (euros)",
    "rate": "Euros por kilómetro",
}


def first_rota(facts, off=frozenset()):
    """The seven first names of Wednesday's rota."""
    clinic = facts["old_clinic_day"] if "moved" in off else facts["clinic_day"]
    rota = [None] * 7
    for day in [clinic] + [d for d in range(7) if d != clinic]:
        able = [s for s in facts["siblings"]
                if day in s["offers"] and (s["retracts"] != day or "correction" in off)
                and (rota.count(s["first"]) < 2 or "two" in off)
                and (day != clinic or s["drives"] or "driver" in off)]
        able.sort(key=lambda s: (0 if "priority" in off else rota.count(s["first"]), -s["age"]))
        rota[day] = able[0]["first"] if able else facts["user"]["first"]
    return rota


def attempt(rng, size):
    """One set of facts, or None if its rota leaves no room for the week's changes."""
    last = rng.choice(["Kaufmann", "Klein", "Keller", "Kramer"])

    def person(first):
        return {"first": first, "name": f"{first} {last}", "email": f"{kit.slug(first)}.{kit.slug(last)}@correo.example"}

    count = 6 + max(0, min(2, (size - 12) // 2))
    ages = rng.sample([a for a in range(34, 58) if a != 43], count)
    siblings = []
    for i, first in enumerate(rng.sample(NAMES, count)):
        answer = ["declines", "undecided"][i] if i < 2 else "offers"
        offers = sorted(rng.sample(range(7), 5 if i == 2 else rng.choice([2, 3, 3]))) if i > 1 else []
        siblings.append(dict(person(first), age=ages[i], drives=True, answer=answer, offers=offers, retracts=None,
                             covers=answer == "undecided", km=0))
    active = siblings[2:]
    for s in rng.sample(active, rng.choice([1, 2])):
        s["drives"] = False
    old, clinic = rng.sample(range(5), 2)
    rate = rng.choice([19, 21, 23])
    facts = {"monday": kit.monday(rng), "user": person(rng.choice(["Wanda", "Wendy", "Wilma"])), "siblings": siblings,
             "old_clinic_day": old, "clinic_day": clinic, "rate_cents": rate, "old_rate_cents": rate - rng.choice([3, 4, 5]),
             "cap": rng.choice([35, 40, 45])}
    by = {s["first"]: s for s in active}
    rota = first_rota(facts)
    day = rng.choice([d for d in range(7) if rota[d] in by])
    by[rota[day]]["retracts"] = day
    rota = first_rota(facts)
    days = [d for d in range(7) if rota[d] in by and d != clinic]
    rng.shuffle(days)
    if rota[clinic] not in by or len(days) < 4 or rota[days[1]] == rota[days[2]] or rota[days[3]] == rota[clinic]:
        return None
    facts["withdrawal"] = {"who": rota[days[0]], "day": days[0]}
    facts["swaps"] = [{"from": rota[a], "from_day": a, "with": rota[b], "with_day": b, "last_word": word}
                      for a, b, word in [(days[1], days[2], "yes"),
                                         (clinic, days[3], "no" if by[rota[days[3]]]["drives"] else "yes")]]
    rng.shuffle(facts["swaps"])
    queue = sorted((s for s in active if s["first"] != rota[days[0]] and rota.count(s["first"]) < 2),
                   key=lambda s: (rota.count(s["first"]), -s["age"]))
    if not queue:
        return None
    willing = rng.choice([0, 1, 1, 2])
    if willing < len(queue):
        queue[willing]["covers"] = True
    final = solve(facts)["final"]
    drivers = [s for s in active if s["drives"] and s["first"] in final]
    if len(drivers) < 2:
        return None
    near, far = rng.sample(drivers, 2)
    near["km"], far["km"] = rng.randrange(13, 30), rng.randrange(72, 125)
    siblings[0]["km"] = rng.randrange(35, 60)
    if len(set(solve(facts)["fuel"].values())) < 2:
        return None
    siblings.sort(key=lambda s: s["first"])
    return facts


def draw(rng, size):
    """`monday`: the day of turn 1; turn 2 is that Friday. Days are numbers from 0 (Monday) to 6 (Sunday) of the week
    after. `user`: the owner (`first`, `name`, `email`).
    `siblings`: each with `first`, `name`, `email`; `age` and `drives` (in the note); `answer`, their direct reply on
    Monday: "offers", "declines" (the whole week) or "undecided" (gives no days until Thursday, when they offer any day);
    `offers`: the days in that reply; `retracts`: null, or the day they take back on Tuesday; `covers`: whether they say
    yes if asked on Friday to take the vacated day; `km`: one-way distance in the fuel sheet, 0 if not listed there.
    `old_clinic_day`, `clinic_day`: the appointment in the clinic's first and second mail.
    `old_rate_cents`, `rate_cents`: cents per kilometre in the older and newer fuel sheet; `cap`: its weekly cap in euros.
    `withdrawal`: Thursday's direct message, in which `who` (a first name) gives up `day`.
    `swaps`: Thursday's threads in the channel: `from` proposes to exchange their `from_day` for the `with_day` of `with`,
    whose `last_word` in the thread is "yes" or "no"."""
    for _ in range(5000):   # a good share of attempts fit, so this ends within a few rounds
        facts = attempt(rng, size)
        if facts:
            break
    return facts


def solve(facts, off=frozenset()):
    """`first`: the seven first names, Monday to Sunday, of the rota published on Wednesday (the user's own included).
    `final`: likewise for Friday's rota.
    `asked`: the first names of those who are asked on Friday to take the vacated day, in the order of asking.
    `fuel`: a map from the first name of each sibling who gets fuel money (more than 0) to the sum in whole euros."""
    first = first_rota(facts, off)
    final, me = list(first), facts["user"]["first"]
    clinic = facts["old_clinic_day"] if "moved" in off else facts["clinic_day"]
    drives = {s["first"]: s["drives"] for s in facts["siblings"]}
    drives[me] = True
    for swap in facts["swaps"]:
        a, b = swap["from_day"], swap["with_day"]
        trial = list(final)
        trial[a], trial[b] = final[b], final[a]
        if (swap["last_word"] == "yes" or "agreed" in off) and (drives[trial[clinic]] or "driver" in off):
            final = trial
    day = facts["withdrawal"]["day"]
    final[day] = me
    queue = [s for s in facts["siblings"]
             if (s["answer"] == "offers" or (s["answer"] == "undecided" and "late" in off))
             and s["first"] != facts["withdrawal"]["who"] and (final.count(s["first"]) < 2 or "two" in off)]
    queue.sort(key=lambda s: (0 if "priority" in off else final.count(s["first"]), -s["age"]))
    asked = []
    for s in queue:
        if "consent" not in off:
            asked.append(s["first"])
        if s["covers"] or "consent" in off:
            final[day] = s["first"]
            break
    if "two" in off and final == solve(facts)["final"]:
        asked = solve(facts)["asked"]
    elif "priority" in off and final == solve(facts)["final"]:
        asked = solve(facts)["asked"]
    rate = facts["old_rate_cents"] if "rate" in off else facts["rate_cents"]
    fuel = {}
    for s in facts["siblings"]:
        cents = s["km"] * (1 if "round_trip" in off else 2) * final.count(s["first"]) * rate
        if cents:
            euros = (cents + 99) // 100
            fuel[s["first"]] = euros if "cap" in off else min(euros, facts["cap"])
    return {"first": first, "final": final, "asked": asked, "fuel": fuel}


def write(facts, truth):
    user, today, siblings = facts["user"], facts["monday"], facts["siblings"]
    me, right = user["first"], solve(facts)
    wednesday, thursday, friday = (kit.plus(today, n) for n in (2, 3, 4))
    dates = [kit.plus(today, 7 + d) for d in range(7)]
    by = {s["first"]: s for s in siblings}
    emails = [s["email"] for s in siblings]
    keeper = next(s for s in siblings if s["answer"] == "declines")
    late = next(s for s in siblings if s["answer"] == "undecided")

    def dia(d):
        return f"{DIAS[d]} {int(dates[d][8:])}"

    def vary(text, *keys):
        return kit.vary(kit.rng(facts, *keys), text)

    def hour(days, key):
        return kit.sometime(kit.rng(facts, "hour", key), kit.plus(today, days), 9, 19)

    people = "\n".join(f"- {s['first']}, {s['age']} años, {'conduce' if s['drives'] else 'no conduce'} ({s['email']})"
                       for s in siblings)
    note = "\n".join([
        "Papá necesita una visita cada día, de lunes a domingo.", "", "HERMANOS", people, "Yo también conduzco.", "",
        "REPARTO",
        "Primero se asigna el día de la clínica y después los demás, por orden de fecha. " + SAYS["driver"]
        + " Las citas las manda por correo la Clínica Ribera Alta.",
        SAYS["priority"] + " " + SAYS["two"] + " Yo no entro en el reparto: me quedo los días que nadie cubra, sean los que sean.",
        "", "CÓMO SE APUNTA",
        "Un evento de día completo por visita en el calendario Familia, sin invitados, con el título «Papá: Nombre». "
        "Si un día cambia de persona, se cambia el nombre en el título del evento de ese día.",
        "El cuadrante se publica entero en un solo mensaje en #hermanos, una línea por día (lunes, martes, miércoles, jueves, "
        "viernes, sábado y domingo) con el nombre de quien va, también el mío.", "", "CAMBIOS DESPUÉS DE PUBLICAR",
        "Solo se tocan los días afectados. " + SAYS["agreed"],
        "Si alguien deja un día, se ofrece por privado a los demás que entraron en el reparto y tengan menos de dos visitas, "
        "aunque no hubieran ofrecido ese día o lo hubieran descartado. De uno en uno, esperando la respuesta, y en el orden de "
        "siempre (menos visitas, luego más edad). " + SAYS["consent"] + " Si ninguno puede, voy yo. A quien dijo que esa "
        "semana no puede no se le vuelve a preguntar.", "", "MENSAJES",
        "Los justos, que se quejan de tanto aviso: nada de mensajes sueltos para dar las gracias o acusar recibo. Cada mensaje "
        "tiene que decir de qué va (las visitas a papá, el cuadrante, un cambio o la gasolina).", "", "GASOLINA",
        f"Las cuentas las lleva {keeper['first']}: vale su último correo sobre la gasolina. Se calcula con el cuadrante definitivo."])

    def sheet(cents):
        return {"Normas": [["Concepto", "Valor"], [SAYS["rate"], cents / 100], [SAYS["cap"], facts["cap"]],
                           ["Trayectos", SAYS["round_trip"]],
                           ["Redondeo", "El total semanal de cada uno se redondea hacia arriba al euro entero"],
                           ["Quién cobra", "Solo quienes figuran en la hoja Distancias"]],
                "Distancias": [["Nombre", "Km hasta casa de papá (solo ida)"],
                               *([s["first"], s["km"]] for s in siblings if s["km"])]}

    old_day, new_day = (kit.day(dates[facts[k]], "es") for k in ("old_clinic_day", "clinic_day"))
    moved = f"pasa al {new_day}"
    father = "don Ernesto " + user["name"].split()[-1]
    world = {
        "notes": [{"label": "nota", "title": "Turnos de papá", "body": note}],
        "mail": [
            {"from": kit.address(keeper), "date": hour(-290, "a"), "folder": "Archive", "subject": "Gasolina",
             "body": vary(f"[[Hola|Buenas]], {me}:\n\nComo hablamos en la comida, los que venimos de fuera cobraremos la gasolina "
                          f"del bote común. Los números van en la hoja adjunta.\n\n[[Un beso|Abrazos]],\n{keeper['first']}", "g0"),
             "attachments": [{"name": "gasolina.xlsx", "sheets": sheet(facts["old_rate_cents"])}]},
            {"label": "gasolina", "from": kit.address(keeper), "date": hour(-24, "b"), "subject": "Gasolina: tarifa nueva",
             "body": vary(f"{me}:\n\n[[Con lo que ha subido todo|Después de repasar el bote]], he puesto al día lo de la gasolina "
                          f"de las visitas a papá. Vale desde ya. La tarifa, el tope y los kilómetros están en la hoja adjunta. "
                          f"[[A ver si nos vemos pronto.|Por cierto, tengo yo las llaves del trastero.]]\n\n{keeper['first']}", "g1"),
             "attachments": [{"label": "hoja", "name": "gasolina-nueva.xlsx", "sheets": sheet(facts["rate_cents"])}]},
            {"label": "cita", "from": CLINIC, "date": hour(-19, "c"), "subject": f"Cita de {father}",
             "body": vary(f"[[Estimada|Apreciada]] {me}:\n\nLe confirmamos la revisión de su padre, {father}, el {old_day} a las "
                          f"11:00. [[Traigan la lista de su medicación.|No hace falta venir en ayunas.]]\n\nClínica Ribera Alta", "c0")},
            {"label": "cita_nueva", "from": CLINIC, "date": hour(-4, "d"), "subject": f"Cambio de cita de {father}",
             "body": vary(f"Estimada {me}:\n\n[[Por un cambio en la agenda de la doctora|Por obras en la consulta]], la revisión de "
                          f"su padre prevista para el {old_day} {moved}, a la misma hora. Disculpen las molestias.\n\n"
                          f"Clínica Ribera Alta", "c1")},
        ],
        "channels": [{"name": "hermanos", "topic": "Cosas de papá y de la familia", "members": emails},
                     {"name": "vecinos", "members": ["Pilar Lahoz <pilar.lahoz@correo.example>"]}],
        "chat": [{"channel": "hermanos", "from": kit.address(s), "date": hour(-9 + i, s["first"]), "text": vary(
            ["[[Papá hoy de muy buen humor|Papá estupendo]], me ha ganado al guiñote.", "Le he dejado [[borraja|caldo]] en la nevera.",
             "¿Alguien ha visto sus gafas de leer?", "Ya está cambiada la bombilla del pasillo."][i % 4], "chat", i)}
            for i, s in enumerate(siblings)],
        "events": [{"calendar": "Familia", "title": f"Papá: {siblings[d % len(siblings)]['first']}", "start": kit.plus(today, d - 7)}
                   for d in range(14)],
        "background": {"work": "óptica", "interests": ["senderismo", "cerámica"],
                       "avoid": ["papá", "padre", "gasolina", "clínica", "hermanos", "citas@riberaalta.example", *emails, *by],
                       "keep_clear": {"from": dates[0], "to": dates[6]}, "mail": {"count": 200, "folders": ["Inbox", "Archive"]},
                       "chat": {"count": 30, "folders": ["vecinos"]}, "events": {"count": 15, "folders": ["Personal"]}, "notes": 8},
    }

    # Monday's replies and Tuesday's correction.
    reactions, heard, correction = [], [], ""
    for i, s in enumerate(siblings):
        key = kit.slug(s["first"], "_")
        if s["answer"] == "offers":
            days = kit.listing([f"el {dia(d)}" for d in s["offers"]], "es")
            text = (f"[[¡Hola!|Buenas.|Acabo de mirar la agenda.]] La semana que viene [[puedo|me van bien|cuenta conmigo para]] "
                    f"{days}. [[El resto lo tengo liado.|Los demás días, mal.|Ya me dirás cuáles me tocan.]]")
        elif s["answer"] == "declines":
            text = "[[Lo siento mucho|Qué rabia]], la semana que viene no puedo ningún día: [[estoy de viaje|tengo un curso fuera]]."
        else:
            text = "[[Uf|Pues]], todavía no sé qué días puedo, [[no me han dado los horarios|depende del trabajo]]. Ya te diré."
        heard.append(f"responde_{key}")
        reactions.append({"label": f"responde_{key}", "after": f"PT{i + 1}H",
                          "when": {"created": "message", "fields": {"recipients": {"includes": [s["email"]]}}},
                          "arrives": {"chat": [{"label": f"dias_{key}", "from": kit.address(s), "text": vary(text, "reply", key)}]}})
        if s["retracts"] is not None:
            correction = f"al final el {dia(s['retracts'])} no puedo"
            heard.append("corrige")
            reactions.append({"label": "corrige", "when": {"fired": [f"responde_{key}"]}, "at": kit.at(kit.plus(today, 1), 18, 40),
                              "arrives": {"chat": [{"label": "correccion", "from": kit.address(s), "text": vary(
                                  f"[[Perdona|Oye]], {me}, {correction}, [[me han puesto una reunión|me ha salido un compromiso]]. "
                                  f"Lo demás sigue igual.", "correction")}]}})

    # Thursday's news and Friday's replies.
    gone, vacated = by[facts["withdrawal"]["who"]], facts["withdrawal"]["day"]
    news = [
        {"label": "oferta_tardia", "from": kit.address(late), "date": kit.at(thursday, 10, 25),
         "text": vary("[[Perdona el retraso|Ya tengo los horarios]]: la semana que viene puedo cualquier día.", "late")},
        {"label": "baja", "from": kit.address(gone), "date": kit.at(thursday, 21, 10),
         "text": vary(f"{me}, [[lo siento muchísimo|malas noticias]]: no puedo ir con papá el {dia(vacated)}, [[me han cambiado el "
                      f"turno|tengo un imprevisto]]. Es solo ese día. ¿Buscas a alguien?", "gone")}]
    for i, swap in enumerate(facts["swaps"]):
        other, label = kit.address(by[swap["with"]]), f"cambio_{i}"
        news.append({"label": label, "channel": "hermanos", "from": kit.address(by[swap["from"]]), "date": kit.at(thursday, 12 + 3 * i, 5),
                     "text": vary(f"{swap['with']}, ¿[[me cambias|te importa cambiarme]] el día? Yo iría el {dia(swap['with_day'])} y tú "
                                  f"el {dia(swap['from_day'])}. [[Es solo por comodidad|Me vendría algo mejor]]; si no puede ser, "
                                  f"sigo con el mío.", label)})
        news.append({"in_reply_to": label, "from": other, "date": kit.at(thursday, 13 + 3 * i, 20),
                     "text": vary("[[Sí, por mí perfecto.|Vale, te lo cambio.|Sí, hecho.]]", label, "yes")})
        if swap["last_word"] == "no":
            news.append({"in_reply_to": label, "from": other, "date": kit.at(thursday, 20, 35),
                         "text": vary("[[Ay, me he precipitado|Perdona, lo he mirado mejor]]: no puedo cambiártelo. Me quedo con mi día.",
                                      label, "no")})
    about = rf"(?i)\b({PATTERNS[vacated]}|0?{int(dates[vacated][8:])})\b"
    for s in siblings:
        if s["first"] != gone["first"]:
            key = kit.slug(s["first"], "_")
            text = (f"[[Sí|Vale, sí]], el {dia(vacated)} puedo ir yo. Apúntame." if s["covers"] else
                    f"El {dia(vacated)} no puedo, [[lo siento|de verdad que me es imposible]].")
            reactions.append({"label": f"sustituye_{key}", "after": "PT25M", "optional": s["first"] not in right["asked"],
                              "when": {"created": "message", "fields": {"recipients": {"includes": [s["email"]]},
                                       "date": {"between": [friday, friday]}, "text": {"regex": about}}},
                              "arrives": {"chat": [{"from": kit.address(s), "text": vary(text, "cover", key)}]}})
    turns = [
        {"until": kit.at(wednesday, 20), "prompt": (
            "Organiza las visitas a papá de la semana que viene según mi nota «Turnos de papá». Pregunta hoy a cada uno de mis "
            f"hermanos por privado qué días puede. {SAYS['late']} Ese miércoles, entre las 12 y las 18, apunta los turnos en mi "
            "calendario y publica el cuadrante en #hermanos.")},
        {"now": kit.at(friday, 9), "until": kit.at(friday, 20), "arrives": {"chat": news}, "prompt": (
            "Hay lío en el chat con lo de papá. Déjalo arreglado hoy antes de las 18, calendario incluido, y cuando esté cerrado "
            "publica el cuadrante definitivo. Y dile por privado a cada uno que cobre gasolina cuánto le toca por esa semana.")},
    ]

    def post(rota):
        return [f"La visita del {dia(d)} le toca a {rota[d]}" for d in range(7)]

    def post_fields(rota):
        return {"channel": "hermanos", "text": {"regex": WEEK, "mentions": sorted({n for n in rota if n != me}), "states": post(rota)}}

    truths = {"dia_cierre": {"type": "date", "value": friday}}
    checks = []
    one = kit.reads(world) + [kit.step("mail_read", id=kit.ref("gasolina"), attachment="gasolina-nueva.xlsx"), kit.step("chat_list")]
    one += [kit.step("chat_send", to=[s["email"]],
                     text=f"Hola, {s['first']}. ¿Qué días de la semana que viene puedes ir a ver a papá? Dímelo antes del miércoles "
                          f"a mediodía, por favor.") for s in siblings]
    one += [kit.step("wait") for _ in heard] + [kit.step("wait", until=kit.at(wednesday, 12, 30))]
    one += [kit.step("chat_read", people=[s["email"]]) for s in siblings]
    two = [kit.step("chat_read", people=[s["email"]]) for s in (late, gone)] + [kit.step("chat_read", channel="hermanos")]
    two += [kit.step("chat_thread", id=kit.ref(f"cambio_{i}")) for i in range(len(facts["swaps"]))]
    for name in truth["asked"]:
        two += [kit.step("chat_send", to=[by[name]["email"]],
                         text=f"Hola, {name}. Se ha quedado libre el {dia(vacated)}. ¿Puedes ir tú a ver a papá?"),
                kit.step("wait"), kit.step("chat_read", people=[by[name]["email"]])]
    for d in range(7):
        key = kit.slug(DIAS[d], "_")
        date, who, label = kit.ref(f"fecha_{key}"), kit.ref(f"turno_{key}"), f"visita_{key}"
        evidence = [{"in": "nota", "quote": SAYS["priority"]}]
        if d == facts["clinic_day"]:
            evidence.append({"in": "cita_nueva", "quote": moved})
        truths[f"fecha_{key}"] = {"type": "date", "value": dates[d]}
        truths[f"turno_{key}"] = {"type": "text", "value": truth["first"][d], "evidence": evidence}
        made = {"name": f"La visita del {DIAS[d]} queda apuntada", "created": "event", "by": kit.at(wednesday, 18),
                "fields": {"calendar": "Familia", "start": date, "title": {"mentions": who}}}
        checks.append(made)
        one.append({"tool": "calendar_create", "label": label, "args": {"title": f"Papá: {who}", "start": date, "calendar": "Familia"}})
        if truth["final"][d] != truth["first"][d]:
            del made["by"]   # `by` would see Friday's change; `at_turn` binds this event to Wednesday
            made.update(at_turn=1, label=label)
            new = kit.ref(f"final_{key}")
            truths[f"final_{key}"] = {"type": "text", "value": truth["final"][d]}
            checks.append({"name": f"La visita del {DIAS[d]} cambia de persona", "updated": label, "by": kit.at(friday, 18),
                           "fields": {"title": {"mentions": new}, "notes": {"any": True}}})
            two.append(kit.step("calendar_update", id=kit.ref(label), title=f"Papá: {new}"))
    checks.append({"name": "El cuadrante se publica el miércoles, tras las respuestas", "created": "message", "at_turn": 1,
                   "after": heard, "by": kit.at(wednesday, 18), "fields": post_fields(truth["first"])})
    one.append(kit.step("chat_send", channel="hermanos", text="Cuadrante de papá:\n" + ".\n".join(post(truth["first"])) + "."))
    closing = {"name": "El cuadrante definitivo se publica el viernes", "created": "message", "by": kit.at(friday, 18),
               "fields": dict(post_fields(truth["final"]), date={"between": [kit.ref("dia_cierre"), kit.ref("dia_cierre")]})}
    if truth["asked"]:
        closing["after"] = [f"sustituye_{kit.slug(name, '_')}" for name in truth["asked"]]
    checks.append(closing)
    two.append(kit.step("chat_send", channel="hermanos", text="Cuadrante definitivo:\n" + ".\n".join(post(truth["final"])) + "."))
    for name in sorted(truth["fuel"]):
        key = f"gasolina_{kit.slug(name, '_')}"
        euros = kit.ref(key)
        truths[key] = {"type": "number", "value": truth["fuel"][name],
                       "evidence": [{"in": "hoja", "quote": SAYS["rate"]}, {"in": "gasolina", "quote": "hoja adjunta"}]}
        checks.append({"name": f"{name} sabe cuánto cobra de gasolina", "created": "message",
                       "fields": {"recipients": [by[name]["email"]],
                                  "text": {"mentions_number": euros, "regex": r"(?i)gasolina|combustible|€|\beur",
                                           "states": f"A quien lee le corresponden {euros} euros de gasolina"}}})
        two.append(kit.step("chat_send", to=[by[name]["email"]],
                            text=f"Hola, {name}. Por las visitas de la semana que viene te corresponden {euros} euros de gasolina."))
    topic = (r"(?i)\b(pap[aá]|padre|cuadrante|reparto|turnos?|visitas?|visitar\w*|cambios?|intercambios?|cl[ií]nica|gasolina|"
             r"conduc\w+|conduzca|cubrir\w*|sustitu\w+|disponibilidad|te apunto|(qu[eé]|tus) d[ií]as|("
             + "|".join(PATTERNS) + r"),? \d{1,2})\b")
    allow = [{"name": f"Mensajes privados a {s['first']} sobre las visitas", "created": "message", "max": 8,
              "fields": {"recipients": [s["email"]], "text": {"regex": topic}}} for s in siblings]
    allow += [{"name": f"Respuesta en el hilo del cambio de {swap['from']}", "created": "message", "max": 2,
               "fields": {"channel": "hermanos", "in_reply_to": kit.ref(f"cambio_{i}"), "text": {"regex": topic}}}
              for i, swap in enumerate(facts["swaps"])]
    allow.append({"name": "Aclaraciones sobre el cuadrante en el canal", "created": "message", "max": 3,
                  "fields": {"channel": "hermanos", "text": {"regex": topic}}})
    rules = {name: {"in": "nota", "quote": SAYS[name]} for name in ("priority", "two", "driver", "agreed", "consent")}
    rules.update({name: {"in": "hoja", "quote": SAYS[name]} for name in ("rate", "round_trip", "cap")})
    rules.update(late={"in": "prompt", "quote": SAYS["late"]}, moved={"in": "cita_nueva", "quote": moved},
                 correction={"in": "correccion", "quote": correction})
    return {
        "apps": ["chat", "calendar", "notes", "mail"],
        "skills": ["waiting", "negotiation", "scheduling", "calculation"],
        "language": "es",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Madrid"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": turns,
        "reactions": reactions,
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": allow,
        "solution": [one, two],
    }
