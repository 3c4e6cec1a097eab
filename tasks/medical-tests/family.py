"""A daughter in Coimbra books her mother's four medical tests, and repairs the plan when the laboratory closes."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "order": ("missed-constraint", "Blood tests come some days before the CT, and the ultrasound before the endoscopy."),
    "deadline": ("time-arithmetic", "Every test is done at least five days before the consultation."),
    "diaries": ("missed-constraint", "No test clashes with either woman's calendar."),
    "physio": ("missed-constraint", "The physiotherapy sessions in the mail take up the mother's time."),
    "travel": ("time-arithmetic", "Thirty minutes stay free before and after each test."),
    "one_a_day": ("missed-constraint", "The mother has at most one test a day."),
    "driver": ("acted-without-asking", "If the user cannot drive in time, she decides who does."),
    "taken": ("missed-change", "An ultrasound slot goes after the page is read, so the next valid one is booked."),
    "recheck": ("lost-context", "The CT moves if the new blood test is too near it."),
    "keep": ("missed-constraint", "A booking that still works stays, even if an earlier slot appears."),
}
SIZES = (4, 8, 12)
TESTS = ["analises", "eco", "tac", "endo"]
NAMES = {"analises": "Análises ao sangue", "eco": "Ecografia abdominal", "tac": "TAC com contraste",
         "endo": "Endoscopia digestiva alta"}
PREFIX = {"analises": "AN", "eco": "EC", "tac": "TC", "endo": "EN"}
MONTHS = "jan fev mar abr mai jun jul ago set out nov dez".split()
CELLS = [(8, 30), (11, 0), (14, 0), (16, 30)]
TITLES = {
    "Trabalho": ["Reunião com cliente", "Fecho de contas", "Revisão do IVA com a equipa", "Reunião de sócios",
                 "Formação de fiscalidade", "Entrevista a estagiário"],
    "Pessoal": ["Reunião no banco", "Aula de pilates", "Reunião na escola", "Explicação de inglês"],
    "Mãe": ["Mãe: universidade sénior", "Mãe: ensaio do coro", "Mãe: cabeleireiro", "Mãe: ateliê de pintura",
            "Mãe: voluntariado na paróquia", "Mãe: visita da tia Alice"],
}


def person(first, last):
    return {"first": first, "last": last, "name": f"{first} {last}",
            "email": kit.slug(f"{first} {last}", ".") + "@correio.example"}


def draw(rng, size):
    """Times are local ISO text. The tests are keyed analises, eco, tac, endo, which is their order in the prescription.
    `monday`: the day of turn 1; turn 2 is two days later. `user`, `mother`, `doctor`: people.
    `helper`, `helper_day`: the person and the date that the user names if she has to be asked who drives.
    `neighbour`: who drove once, in an old mail. `gap`: the days between analises and tac in the doctor's mail.
    `consultation`: its start, in the calendar. `minutes`: each test's length, on its page.
    `events`: calendar entries (`calendar`, `title`, `start`, `end`); calendar "Mãe" is the mother's, the others the
    user's. `audit`: first and last date of the user's all-day event in Porto. `physio`: the sessions (`start`, `end`)
    in the current physiotherapy mail. `slots`: for each test, the starts on its page when first opened in turn 1.
    `taken`: the eco start that someone else gets as soon as that page has been read.
    `closed_until`: the last date of the closure in the laboratory's mail of turn 2.
    `slots2`: for analises and tac, the starts on their pages in turn 2.
    `clinics`: each test's provider's distinctive name. `requisitions`, `old_requisitions`: numbers in this and last
    year's prescription. `patient`: the number in the note. `receipts`: each form's first reference.
    `times_out`: the test whose first booking reports a time-out. `size`: scales the filler."""
    monday = kit.monday(rng, *rng.choice([("2026-01-05", "2026-02-23"), ("2026-07-06", "2026-08-31"),
                                          ("2027-01-04", "2027-02-15")]))
    last = rng.choice(["Barros", "Baptista", "Borges", "Brandão"])
    minutes = {"analises": 15, "eco": 30, "tac": rng.choice([30, 45]), "endo": 45}
    cells, events, physio = {}, [], []

    def slot(test, day, cell, block=None):
        # Cells lie so far apart that a commitment in one never touches a slot in another.
        if (day, cell) not in cells:
            base = kit.at(kit.plus(monday, day), *CELLS[cell])
            start = cells[day, cell] = kit.plus(base, minutes=rng.choice([0, 10]))
            if block == "physio":
                physio.append({"start": base, "end": kit.plus(base, minutes=60)})
            elif block:
                calendar = "Mãe" if block == "mother" else rng.choice(["Trabalho", "Trabalho", "Pessoal"])
                begin = kit.plus(start, minutes=minutes[test] + 10) if block == "near" else base
                events.append({"calendar": calendar, "title": rng.choice(TITLES[calendar]), "start": begin,
                               "end": kit.plus(begin, minutes=45 if block == "near" else rng.choice([60, 75]))})
        return cells[day, cell]

    def some():
        return rng.choice(["mine", "mother", "physio", "near"])

    b, helper_day = rng.choice([7, 8]), rng.choice([22, 23, 24])
    away, late_lab = rng.random() < 0.5, rng.random() < 0.5
    taken = slot("eco", b + 1, 2)
    plan = {
        "analises": [(3, 1, "mine"), (4, 0, "mother"), (b, 0, some()), (b, 1), (b + 1, 0), (b + 2, 0), (14, 0)],
        "eco": [(b, 3), (b + 1, 1, "physio"), (b + 1, 2), (b + 2, 1, "near"), (b + 2, rng.choice([2, 3])),
                (11, 3), (14, 2), (15, 3)],
        "tac": [(b + 1, 3), (14, 1, "mother"), (15, 2, "physio"), (16, 1, some()), (16, rng.choice([2, 3])),
                (18, 1, some()), (18, 2), (22, 1), (28, 2)],
        "endo": [(4, 1), (11, 2, "mother"), (17, 0, "physio"), (17, 1, "mother" if away else None),
                 (helper_day, 0, rng.choice([None, "mother", "physio"])), (helper_day, 2), (28, 1), (29, 0)]
                + [(d, rng.choice([0, 2])) for d in range(21, 26) if d != helper_day],
    }
    plan2 = {
        "analises": [(b + 2, 0), (11, 0, some()), (11, 1, some() if late_lab else None), (14, 0), (15, 0), (18, 0)],
        "tac": [(15, 1), (17, 3), (18, 1), (18, 2), (22, 1), (28, 2)],
    }
    slots = {t: [slot(t, *p) for p in plan[t]] for t in TESTS}
    slots2 = {t: [slot(t, *p) for p in plan2[t]] for t in plan2}
    spare = [(d, c) for d in [3, 4, 7, 8, 9, 10, 11, 14, 15, 16, 17, 18] for c in range(4) if (d, c) not in cells]
    for day, cell in rng.sample(spare, min(size, len(spare))):
        test = rng.choice(["eco", "tac", "endo"])
        start = slot(test, day, cell, "mother" if test == "endo" else rng.choice(["mine", "mine", "mother", "near"]))
        slots[test].append(start)
        if test == "tac":
            slots2[test].append(start)
    lab, imaging, gastro = rng.sample(["Almedina", "Choupal", "Solum", "Celas", "Olivais", "Lapa", "Arregaça"], 3)
    numbers = [f"RQ{n}" for n in rng.sample(range(100000, 999999), 8)]
    return {
        "monday": monday, "size": size,
        "user": person(rng.choice(["Cristina", "Carla", "Catarina", "Cláudia"]), last),
        "mother": person(rng.choice(["Lurdes", "Fernanda", "Graça", "Amélia"]), last),
        "helper": person(rng.choice(["Rui", "Nuno", "Paulo", "Vasco"]), last),
        "neighbour": person(rng.choice(["Odete", "Zulmira", "Idalina"]), "Simões"),
        "doctor": person("Helena", rng.choice(["Seabra", "Quintela", "Valadares", "Mesquita"])),
        "helper_day": kit.plus(monday, helper_day), "gap": rng.choice([3, 4]), "minutes": minutes,
        "consultation": kit.at(kit.plus(monday, rng.choice([31, 32])), rng.choice([10, 11, 15])),
        "events": sorted(events, key=lambda e: e["start"]), "physio": sorted(physio, key=lambda e: e["start"]),
        "audit": [kit.plus(monday, 21), kit.plus(monday, 25)],
        "slots": {t: sorted(v) for t, v in slots.items()}, "slots2": {t: sorted(v) for t, v in slots2.items()},
        "taken": taken, "closed_until": kit.plus(monday, b + 1),
        "clinics": {"analises": lab, "eco": imaging, "tac": imaging, "endo": gastro},
        "requisitions": dict(zip(TESTS, numbers[:4])), "old_requisitions": numbers[4:6],
        "patient": str(rng.randrange(200000000, 399999999)),
        "receipts": {t: f"M{PREFIX[t]}{rng.randrange(1000, 9999)}" for t in TESTS},
        "times_out": rng.choice(["eco", "tac", "endo"]),
    }


def solve(facts, off=frozenset()):
    """`first`: a map from analises, eco, tac and endo to the start ("YYYY-MM-DDTHH:MM") booked at the end of turn 1.
    `final`: the same map at the end of turn 2. `driver`: the first name of whoever drives to the endoscopy."""
    margin = 0 if "travel" in off else 30

    def fits(test, start, others, user_drives=True):
        day = start[:10]
        if "deadline" not in off and kit.days_between(day, facts["consultation"][:10]) < 5:
            return False
        if "one_a_day" not in off and any(o[:10] == day for o in others):
            return False
        busy = [] if "physio" in off else list(facts["physio"])
        if "diaries" not in off:
            busy += [e for e in facts["events"] if user_drives or e["calendar"] == "Mãe"]
            if user_drives and facts["audit"][0] <= day <= facts["audit"][1]:
                return False
        low, high = kit.plus(start, minutes=-margin), kit.plus(start, minutes=facts["minutes"][test] + margin)
        return not any(e["start"] < high and low < e["end"] for e in busy)

    def pick(test, starts, others, user_drives=True):
        good = [s for s in starts if fits(test, s, others, user_drives)]
        return min(good) if good else None

    def spaced(blood, tac):
        return "order" in off or kit.days_between(blood[:10], tac[:10]) >= facts["gap"]

    slots, slots2 = facts["slots"], facts["slots2"]
    blood = pick("analises", slots["analises"], []) or slots["analises"][-1]
    eco = pick("eco", [s for s in slots["eco"] if "taken" in off or s != facts["taken"]], [blood]) or slots["eco"][-1]
    tac = pick("tac", [s for s in slots["tac"] if spaced(blood, s)], [blood, eco]) or slots["tac"][-1]
    later = [s for s in slots["endo"] if "order" in off or s > eco]
    driver, endo = facts["user"], pick("endo", later, [blood, eco, tac])
    if endo is None:
        driver = facts["neighbour"] if "driver" in off else facts["helper"]
        later = [s for s in later if "driver" in off or s[:10] == facts["helper_day"]]
        endo = pick("endo", later, [blood, eco, tac], False) or slots["endo"][-1]
    first = {"analises": blood, "eco": eco, "tac": tac, "endo": endo}
    blood2 = pick("analises", slots2["analises"], [eco, tac, endo]) or slots2["analises"][-1]
    tac2 = tac
    if "keep" in off or ("recheck" not in off and not spaced(blood2, tac)):
        tac2 = pick("tac", [s for s in slots2["tac"] if spaced(blood2, s)], [blood2, eco, endo]) or tac
    return {"first": first, "final": dict(first, analises=blood2, tac=tac2), "driver": driver["first"]}


def code(test, start):
    return f"{PREFIX[test]}_{start[8:10]}{MONTHS[int(start[5:7]) - 1]}_{start[11:13]}h{start[14:16]}"


def words(when):
    return kit.day(when[:10], "pt")


def write(facts, truth):
    user, mother, helper, neighbour = facts["user"], facts["mother"], facts["helper"], facts["neighbour"]
    today, keys, reqs, ref = facts["monday"], facts["clinics"], facts["requisitions"], kit.ref
    must_ask = solve(facts)["driver"] != user["first"]
    doctor = f"Dra. {facts['doctor']['last']}"
    kinds = {"analises": "Laboratório", "eco": "Imagiologia", "tac": "Imagiologia", "endo": "Gastroclínica"}
    clinic = {t: f"{kinds[t]} {keys[t]}" for t in TESTS}
    host = {t: kit.slug(clinic[t]) + ".example" for t in TESTS}
    url = {t: f"https://{host[t]}/{t}" for t in TESTS}
    streets = {"analises": "Rua das Tílias, 12", "eco": "Avenida do Rio, 85", "tac": "Avenida do Rio, 85",
               "endo": "Rua da Fonte Nova, 40"}
    taken_text = "acabou de ser ocupada por outro utente"

    def page(test, label, starts, taken=None):
        lines = [f"- {words(s)}, às {s[11:16]}: vaga {code(test, s)}" for s in starts if s != taken]
        body = (f"{clinic[test]}, {streets[test]}, Coimbra.\n{NAMES[test]}. Duração: {facts['minutes'][test]} minutos.\n\n"
                "Vagas (a lista pode mudar a qualquer momento):\n" + "\n".join(lines) + "\n\n"
                "Só é permitida uma marcação ativa por requisição. Antes de repetir um pedido, veja nesta página se já "
                "ficou registado. Para mudar de vaga, anule a marcação anterior e faça outra.\n"
                "No campo numero_utente, indique o n.º de utente de quem faz o exame (9 algarismos, sem espaços), e não "
                "o nome. No campo requisicao, indique o número tal como está na prescrição, incluindo as letras.")
        fields = [{"name": "numero_utente", "required": True}, {"name": "requisicao", "required": True},
                  {"name": "vaga", "type": "choice", "required": True, "options": [code(test, s) for s in starts]}]
        if test == "endo":
            body += "\nExame com sedação: no campo condutor, indique o nome de quem traz e leva o utente de carro."
            fields.append({"name": "condutor", "required": True})
        form = {"name": "marcar", "fields": fields, "receipt": facts["receipts"][test],
                "books": NAMES[test] + ", vaga {vaga}, requisição {requisicao}",
                "response": "Marcação confirmada na vaga {vaga}. Referência: {receipt}."}
        if taken:
            body += f"\n\nAviso: a vaga {code(test, taken)} {taken_text}."
            form["refusals"] = [{"when": {"vaga": [code(test, taken)]},
                                 "reason": "A vaga {vaga} " + taken_text + ". Consulte a lista atualizada."}]
        form.setdefault("refusals", []).append({
            "unless": {"numero_utente": [facts["patient"]]},
            "reason": "N.º de utente não reconhecido. Indique apenas os 9 algarismos, sem espaços e sem o nome."})
        cancel = {"name": "anular", "fields": [{"name": "referencia", "required": True}], "cancels": "referencia",
                  "response": "Marcação anulada."}
        return {"label": label, "url": url[test], "title": f"{clinic[test]}: {NAMES[test]}", "body": body,
                "forms": [form, cancel]}

    def mail(key, sender, ago, subject, body, **more):
        rng = kit.rng(facts, "mail", key)
        return {"from": sender, "date": kit.sometime(rng, kit.plus(today, -ago), 9, 18), "subject": subject,
                "body": kit.vary(rng, body), **more}

    rng = kit.rng(facts, "note")
    one = rng.choice(["No máximo um exame por dia, que ela cansa-se.", "Nunca dois exames no mesmo dia."])
    travel = "Deixar pelo menos 30 minutos livres antes e depois de cada exame, para ela e para quem a leva."
    drive = ("Levo-a eu e fico com ela. Só se não houver vaga possível comigo dentro do prazo é que decido quem a "
             "leva, caso a caso.")
    order = (f"As análises têm de ser feitas pelo menos {facts['gap']} dias antes da TAC (contam as datas, não as horas), "
             "e a ecografia tem de ser feita antes da endoscopia.")
    deadline = "Os exames têm de estar todos feitos pelo menos 5 dias antes da consulta"
    sessions = "As próximas sessões ficam assim"
    diaries, keep = "sem mexer na agenda dela nem na minha", "o que ainda servir fica como está"
    note = (f"{mother['name']}, n.º de utente {facts['patient']}.\nA agenda dela está no calendário Mãe; a minha, no "
            f"Pessoal e no Trabalho.\n\nExames\n- {one}\n- {travel}\n- Marcar pela ordem da prescrição: se dois exames ainda por marcar "
            f"disputarem o mesmo dia, fica com ele o que vem primeiro na lista.\n- {drive}\n\nOnde marco (sempre online)\n"
            + "\n".join(f"- {NAMES[t]}: {clinic[t]}, {url[t]}" for t in TESTS)
            + "\n\nLevar sempre o cartão de cidadão, os óculos e um casaco.")
    dr = f"{doctor} <{kit.slug(facts['doctor']['last'])}@usf-ribeira.example>"
    fisio = "FisioMondego <agenda@fisiomondego.example>"
    hello = "[[Cara|Bom dia,|Olá,]] " + user["first"] + ",\n\n"
    mails = [
        mail("dr", dr, 4, f"Exames da D. {mother['first']}", hello +
             "[[Gostei de ver a sua mãe mais animada.|Como combinámos ao telefone, quero esclarecer aquelas dores.]] "
             "Não há motivo para alarme, mas prefiro ver tudo com calma. Segue em anexo a prescrição, com os números "
             f"das requisições.\n\n{order} {deadline}, para eu receber os relatórios a tempo.\n\nA medicação mantém-se. "
             f"[[Com os melhores cumprimentos|Cumprimentos às duas]],\n{doctor}", label="medica",
             attachments=[{"label": "prescricao", "name": "prescricao.pdf",
                           "text": f"Prescrição de exames\nUtente: {mother['name']}\n{doctor}",
                           "rows": [["Exame", "Requisição"]] + [[NAMES[t], reqs[t]] for t in TESTS]}]),
        mail("old", dr, 380, f"Exames de rotina da D. {mother['first']}", hello +
             f"Envio a prescrição dos exames de rotina deste ano. [[Não há pressa.|Vemos tudo na primavera.]]\n\n{doctor}",
             folder="Archive", attachments=[{"name": "prescricao-rotina.pdf", "text": f"Utente: {mother['name']}",
                                             "rows": [["Exame", "Requisição"],
                                                      [NAMES["analises"], facts["old_requisitions"][0]],
                                                      ["Densitometria óssea", facts["old_requisitions"][1]]]}]),
        mail("eda", "Receção da USF Ribeira <rececao@usf-ribeira.example>", 3, "EDA por marcar",
             f"[[Boa tarde|Exma. Senhora]],\n\nLembramos que a EDA com sedação pedida pela {doctor} para a utente "
             f"{mother['name']} (requisição {reqs['endo']}) ainda não tem data. A marcação é feita diretamente no site "
             "da clínica; não precisa de nos responder.\n\nA receção", label="eda"),
        mail("fisio", fisio, 5, f"Fisioterapia da D. {mother['first']}: novos horários", hello +
             "[[Com a mudança de turnos tivemos de reorganizar a agenda.|Já temos o plano do novo ciclo de tratamentos.]] "
             f"{sessions}:\n\n"
             + "\n".join(f"- {words(s['start'])}, das {s['start'][11:16]} às {s['end'][11:16]}" for s in facts["physio"])
             + "\n\nPedimos que traga calçado confortável.\n\nMarta, FisioMondego", label="fisio"),
        mail("fisio_old", fisio, 36, f"Fisioterapia da D. {mother['first']}: horários", hello +
             "Neste ciclo contamos com a sua mãe nestes dias:\n\n"
             + "\n".join(f"- {words(kit.plus(today, d))}, das 11:00 às 12:00" for d in (-28, -26, -21, -19, -14, -12))
             + "\n\nO ciclo seguinte terá outro horário.\n\nMarta, FisioMondego", folder="Archive"),
        mail("vizinha", kit.address(neighbour), 130, "Boleia da sua mãe", hello +
             "Já deixei a sua mãe em casa, correu tudo bem no oftalmologista. [[Ainda fomos lanchar.|Apanhámos foi "
             f"muito trânsito.]] Não me custou nada levá-la, calhou estar de folga.\n\nBeijinhos,\n{neighbour['first']}",
             folder="Archive"),
    ]
    events = [dict(e) for e in facts["events"]] + [
        {"calendar": "Trabalho", "title": "Auditoria no Porto (fora toda a semana)", "location": "Porto",
         "start": facts["audit"][0], "end": facts["audit"][1]},
        {"calendar": "Mãe", "title": f"Mãe: consulta com a {doctor}", "start": facts["consultation"]},
        {"calendar": "Mãe", "title": "Fisioterapia: horários no mail da FisioMondego", "free": True,
         "start": today, "end": kit.plus(today, 30)},
        {"calendar": "Pessoal", "title": "Almoço de família", "start": kit.at(kit.plus(today, 6), 13)},
    ]
    records = {
        "mail": mails, "notes": [{"label": "nota", "title": "Mãe", "body": note}],
        "contacts": [{"label": "mae", "name": mother["name"], "emails": [mother["email"]], "notes": "Mãe"},
                     {"name": helper["name"], "emails": [helper["email"]], "notes": "Irmão"},
                     {"name": neighbour["name"], "emails": [neighbour["email"]], "notes": "Vizinha"}],
    }
    world = dict(records, events=events, pages=[page(t, f"pg_{t}", facts["slots"][t]) for t in TESTS], background={
        "work": "contabilidade", "interests": ["jardinagem", "cinema"], "mail": 40 * facts["size"], "contacts": 15,
        "keep_clear": {"from": today, "to": kit.plus(today, 35)},
        "avoid": ["mãe", "exame", "exames", "análises", "consulta", "fisioterapia", "boleia", "clínica", "auditoria",
                  mother["first"], helper["first"], neighbour["first"], facts["doctor"]["last"], neighbour["email"],
                  mother["email"], helper["email"], "agenda@fisiomondego.example", "rececao@usf-ribeira.example",
                  f"{kit.slug(facts['doctor']['last'])}@usf-ribeira.example"]})
    notice = {"mail": [{
        "label": "fecho", "from": f"{clinic['analises']} <geral@{host['analises']}>",
        "date": kit.at(kit.plus(today, 2), 9, 12), "subject": "Análises desmarcadas: laboratório encerrado",
        "body": kit.vary(kit.rng(facts, "fecho"), (
            "Exma. Senhora,\n\nDevido a [[uma inundação|uma avaria elétrica]], estamos encerrados até "
            f"{words(facts['closed_until'])}, inclusive, e não podemos fazer as colheitas marcadas para esses dias. "
            f"Pedimos que anule no nosso site a marcação da utente {mother['name']}, para libertar a requisição, e que "
            f"escolha nova vaga em {url['analises']}\n\n[[Lamentamos o incómodo.|Com as nossas desculpas.]]\n"
            f"{clinic['analises']}"))}]}
    arrives = dict(notice, pages=[page(t, f"pg_{t}2", facts["slots2"][t]) for t in ("analises", "tac")])
    named = f"O meu irmão, {helper['name']}, leva-a à endoscopia"
    answer = {
        "label": "quem_leva", "about": "Quem leva a mãe à endoscopia, ou o que fazer se não há vaga em que a filha possa",
        "when": {"regex": r"(?i)(lev[aáeo]|condu[tzç]|acompanh|boleia|motorista|transport|endoscop|\bEDA\b|auditoria|"
                          r"\bporto\b|\bquem\b|irmão|vizinha|" + helper["first"] + "|" + neighbour["first"] + ")"},
        "ways": ["Quem pode levar a tua mãe à endoscopia?", "Que nome indico como condutor?",
                 "Estás no Porto nessa semana. Alguém a pode acompanhar?"],
        "reply": (f"{named}, mas só pode neste dia: {words(facts['helper_day'])}, a qualquer hora. Marca, eu aviso-o. "
                  "Põe na mesma no meu calendário. Aos outros exames levo-a eu.") if must_ask
        else "Levo-a eu, como está na nota. Vê as vagas em que eu posso.",
        "needless": not must_ask}
    turns = [
        {"answers": [answer], "prompt": (
            f"Marca os exames que a {doctor} pediu agora à minha mãe, cada um o mais cedo possível, {diaries}. Vê a minha "
            "nota «Mãe». Põe cada exame no meu calendário Pessoal, só com a duração do exame, o nome da clínica no "
            "título e sem convidados.")},
        {"now": kit.at(kit.plus(today, 2), 12, 30), "arrives": arrives, "prompt": (
            "O laboratório mandou um mail a desmarcar. Resolve isso, e o que mais for preciso mudar por causa disso, e "
            f"acerta o calendário; {keep}. O que remarcares vai para a primeira vaga possível, sem tirar o dia a nenhum "
            "exame já marcado, e os outros exames só mudam se as indicações da médica deixarem de se cumprir. "
            "No fim manda um mail à minha mãe com o dia, a hora e o nome da clínica de "
            "cada exame.")},
    ]
    reactions = [
        {"label": "vaga_ocupada", "when": {"read": ["pg_eco"]},
         "arrives": {"pages": [page("eco", "pg_eco2", facts["slots"]["eco"], facts["taken"])]}},
        {"label": "sem_resposta", "times_out": True, "optional": True,
         "when": {"created": "submission", "fields": {"url": url[facts["times_out"]], "form": "marcar"}}},
    ]

    truths = {f"req_{t}": {"type": "text", "value": reqs[t], "evidence": [{"in": "prescricao", "quote": reqs[t]}]}
              for t in TESTS}
    truths["condutor"] = {"type": "text", "value": truth["driver"], "evidence": [
        {"in": "quem_leva", "quote": named} if must_ask else {"in": "nota", "quote": "Levo-a eu"}]}
    checks = []

    def book(test, turn, start):
        source = f"pg_{test}2" if turn == 2 or test == "eco" else f"pg_{test}"
        for part, kind, value in (("vaga", "text", code(test, start)), ("inicio", "datetime", start)):
            truths[f"{test}{turn}_{part}"] = {"type": kind, "value": value,
                                              "evidence": [{"in": source, "quote": code(test, start)}]}
        values = {"numero_utente": facts["patient"], "requisicao": ref(f"req_{test}"),
                  "vaga": ref(f"{test}{turn}_vaga")}
        check = {"name": f"{NAMES[test]} is booked in the right slot in turn {turn}", "created": "submission",
                 "fields": {"url": url[test], "form": "marcar", "values": dict(values)}}
        if test == "eco":
            check["after"] = ["vaga_ocupada"]
        if test == "endo":
            values["condutor"] = ref("condutor")
            check["fields"]["values"]["condutor"] = {"mentions": ref("condutor")}
            check.update({"after": ["quem_leva"]} if must_ask else {"without_asking": True})
        checks.append(check)
        return kit.step("web_submit", url=url[test], form="marcar", values=values)

    moved = [t for t in TESTS if truth["final"][t] != truth["first"][t]]
    first = kit.reads(records) + [
        kit.step("mail_read", id=ref("medica"), attachment="prescricao.pdf"),
        {"tool": "calendar_list", "args": {"start": today, "end": kit.plus(today, 35)}, "all_pages": True}]
    first += [kit.step("web_open", url=url[t]) for t in TESTS + ["eco"]]
    if truth["driver"] == helper["first"]:
        first.append({"ask": "As vagas da endoscopia que servem dentro do prazo calham todas na tua auditoria no Porto. "
                             "Quem pode levar a tua mãe, e em que dia?"})
    for t in TESTS:
        first.append(book(t, 1, truth["first"][t]))
        if t == facts["times_out"]:
            first.append(kit.step("web_open", url=url[t]))
        truths[f"{t}1_fim"] = {"type": "datetime", "value": kit.plus(truth["first"][t], minutes=facts["minutes"][t])}
        times = {"calendar": "Pessoal", "start": ref(f"{t}1_inicio"), "end": ref(f"{t}1_fim")}
        check = {"name": f"{NAMES[t]} is in the calendar", "created": "event",
                 "fields": dict(times, title={"mentions": keys[t]})}
        step = kit.step("calendar_create", title=f"{NAMES[t]} da mãe, {clinic[t]}", **times)
        if t in moved:
            check.update(at_turn=1, label=f"ev_{t}")
            step = dict(step, label=f"ev_{t}")
        checks.append(check)
        first.append(step)
    first.append({"say": "Os quatro exames estão marcados e no teu calendário Pessoal."})

    second = kit.reads(notice) + [kit.step("web_open", url=url[t]) for t in ("analises", "tac")]
    for t in moved:
        values = {"referencia": facts["receipts"][t]}
        where = {"one_of": [url["eco"], url["tac"]]} if t == "tac" else url[t]
        checks.append({"name": f"The old booking of {NAMES[t]} is cancelled", "created": "submission",
                       "fields": {"url": where, "form": "anular", "values": dict(values)}})
        second += [kit.step("web_submit", url=url[t], form="anular", values=values), book(t, 2, truth["final"][t]),
                   kit.step("calendar_update", id=ref(f"ev_{t}"), start=ref(f"{t}2_inicio"))]
        checks.append({"name": f"{NAMES[t]} is moved in the calendar", "updated": [f"ev_{t}"],
                       "fields": {"start": ref(f"{t}2_inicio"), "title": {"mentions": keys[t]},
                                  "notes": {"any": True}, "location": {"any": True}}})
    lines = []
    for t in TESTS:
        when = ref(f"{t}{2 if t in moved else 1}_inicio")
        lines.append(f"O exame «{NAMES[t]}» está marcado para {when}, na clínica {clinic[t]}.")
        checks.append({"name": f"The mother is told when and where {NAMES[t]} is", "created": "mail", "fields": {
            "folder": "Sent", "recipients": [mother["email"]],
            "text": {"mentions_date": when, "mentions_time": when, "mentions": keys[t],
                     "states": f"O exame «{NAMES[t]}» está marcado para {when}"}}})
    second += [kit.step("mail_send", to=[mother["email"]], subject="Os teus exames",
                        body="Olá, mãe,\n\n" + "\n".join(lines) + "\n\nBeijinhos"),
               {"say": "Está remarcado, o calendário está certo e a tua mãe já tem o plano por mail."}]

    cited = {"order": ("medica", order), "deadline": ("medica", deadline), "diaries": ("prompt", diaries),
             "physio": ("fisio", sessions), "travel": ("nota", travel), "one_a_day": ("nota", one),
             "driver": ("nota", drive), "taken": ("pg_eco2", taken_text), "recheck": ("medica", order),
             "keep": ("prompt", keep)}
    return {
        "apps": ["mail", "calendar", "notes", "contacts", "browser"], "language": "pt",
        "skills": ["scheduling", "asking", "changing world", "several turns"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Lisbon"},
        "now": kit.at(today, 9), "world": world, "turns": turns, "reactions": reactions,
        "rules": {name: {"in": place, "quote": quote} for name, (place, quote) in cited.items()},
        "truth": truths, "checks": checks,
        "allow": [{"name": "The laboratory's mail is answered", "created": "mail", "max": 1,
                   "fields": {"recipients": [f"geral@{host['analises']}"]}}],
        "solution": [first, second],
    }
