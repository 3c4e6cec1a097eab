# Released: a changed word here changes worlds that tasks have pinned. See ../phrases.py for the notation.
given: Achim Almut Anja Arne Ayla Bastian Birgit Björn Carla Cem Dagmar Detlef Doreen Eike Elif Fabian Frauke Gerrit Gesa Hanno Heike Henrik Ilka Ingo Jannik Jutta Karsten Katja Lennart Lotte Malte Maren Mehmet Nele Nils Olaf Petra Rainer Ronja Rüdiger Sabine Silke Sören Svenja Thilo Ulrike Uwe Vera Volker Wiebke
family: Ahrens Albers Baumgart Behrens Brückner Claasen Dietrich Drechsler Ebeling Engelhardt Falk Fröhlich Gerlach Grabowski Hagedorn Heinemann Imhof Jäger Kaya Kessler Kowalski Lindner Lohmann Maurer Mertens Nolte Oswald Özdemir Pohl Quandt Rehberg Riedel Sauer Seifert Thiele Ullrich Vogt Wendt Winkler Ziegler
slots:
  town: Altenried|Birkenau|Buchhorst|Dornbach|Eschenfeld|Falkenrode|Grünwalde|Hasselbrück|Ilmenhof|Kaltenborn|Lerchenau|Moosbach|Neuenkamp|Ottersheim|Quellental|Rabenstein|Sonnfeld|Tannrode|Ulmenhain|Weidenthal|Wolfsried|Zellerau|Erlenbrunn|Hirschau|Mühlrode
  book: „[Der Garten|Das Haus|Die Insel|Der Sommer|Das Lied|Die Karte|Der Atlas|Das Licht|Die Stunde|Der Weg] [der Fährleute|aus Glas|im Nebel|der Schwestern|am Fluss|aus Papier|des Uhrmachers|im Norden|der Kraniche|ohne Namen]“
  dish: Linsensuppe|Zitronenkuchen|Pilzrisotto|Zwiebelkuchen|Kartoffelsalat|Apfelstrudel|Kürbissuppe|Käsespätzle|Pflaumenmus|Milchreis|Flammkuchen|Bohneneintopf|Roggenbrot|Lauchgratin|Mohnkuchen|Semmelknödel
  plant: Rosmarin|Lavendel|Rhabarber|Jasmin|Salbei|Thymian|Fenchel|Efeu|Bambus|Farn|Oleander|Flieder
  bird: Eisvogel|Buntspecht|Turmfalke|Stieglitz|Kormoran|Zaunkönig|Eichelhäher|Bussard|Kleiber|Reiher
  thing: Regenschirm|Schal|Füller|Becher|Rucksack|Handschuh|Fahrradhelm|Notizblock|Hut|Stoffbeutel
  goods: Wollsocken|Kaffeebohnen|Glühbirnen|Geschirrtücher|Bleistifte|Olivenöl|Batterien|Handseife|Kerzen|Schnürsenkel|Grüntee|Postkarten|Blumentöpfe|Wäscheklammern
  topic: Fotografie|Heimatgeschichte|Brotbacken|Astronomie|Vogelkunde|Schach|Töpfern|Jazz|Radfahren|Gärtnern|Kalligrafie|Wandern|Stummfilm
  work: Arbeitswelt
  medium: Podcast|Film|Artikel|Vortrag|Radiobeitrag|Essay
  sight: Mühle|Markthalle|Burg|Holzbrücke|Sternwarte|Orangerie|Stadtmauer|Schleuse|Klosterruine
  praise: herrlich|ausgezeichnet|besser als erwartet|ein Genuss|wirklich schön|richtig gut
shops: ["{family} & {family2}", "[Kontor|Kaufladen|Versandhaus] {town}", "{family} Versand"]
papers: ["[Anzeiger|Bote|Rundbrief] {town}", "{family}s Notizen", "[Bücherei|Heimatverein|Kulturkreis] {town}"]
shop_boxes: bestellung shop hallo service
paper_boxes: redaktion post hallo rundbrief
greeting: "[Hallo {you},|Guten Tag {you},|Hallo {you},|Hallo,]"
closing: "[Viele Grüße|Beste Grüße|Herzliche Grüße|Schöne Grüße|Gruß]\n{me}"
formal_greeting: "[Guten Tag,|Guten Tag {you},|Hallo,]"
formal_closing: "[Mit freundlichen Grüßen|Freundliche Grüße|Herzliche Grüße]\n{org}"
reply: "Re: "
decimal: ","
money_words: quittung rechnung beleg ausgabe kosten bestell erstatt budget einkauf spesen
newsletter_words: newsletter rundbrief abbestell abmeld
threads:
  - |
    [{book}|Ausgelesen: {book}|Zum Roman {book}]
    Ich habe {book} [endlich|gerade] ausgelesen. Die ersten {big} Seiten ziehen sich, danach konnte ich nicht mehr aufhören. Mit dem Schluss hatte ich überhaupt nicht gerechnet. So etwas Gutes hatte ich lange nicht in der Hand.
    [Mir ging es genauso|Mir hat es auch gefallen]. Die Kapitel über die Schwester sind mir am längsten geblieben. Die früheren Bücher sollen ganz anders sein.
    Sind sie, und leider schwächer. Dieses bleibt im Regal.
  - |
    [Rezept für {dish}|{dish}|{dish} nach Art von {friend}]
    Ich habe das Rezept für {dish} von {friend} ausprobiert, und es war {praise}. Der Trick ist wohl wenig Hitze und viel Geduld. Ich habe nur das halbe Salz genommen, gemerkt hat es niemand. Am Abend war nichts mehr übrig.
    Bei mir wird das nie so, gut zu wissen. Vermutlich bin ich zu ungeduldig. Meine Großmutter hat dafür nie etwas abgewogen.
    Geduld ist das meiste. Meine ersten zwei Versuche waren nicht vorzeigbar.
  - |
    [Zurück aus {town}|Ein Tag in {town}|Die {sight} in {town}]
    Wir waren einen Tag in {town}, es war {praise}. Die {sight} ist seit meinem letzten Besuch hergerichtet worden. Eine Stunde hat es geregnet, die haben wir beim Bäcker verbracht. Ich hatte vergessen, wie steil die Gassen sind.
    In {town} war ich seit {n} Jahren nicht. Schön, dass die {sight} noch steht. Als Kind war ich jeden Sommer dort.
    Sonst hat sich kaum etwas verändert. Sogar das Schild beim Bäcker ist dasselbe.
  - |
    [Der {thing} ist wieder da|Gefunden: ein {thing}|Der verschwundene {thing}]
    Der {thing} lag [hinter der Heizung|unter den Mänteln|in der falschen Tasche] und ist wieder da, wo er hingehört. Offenbar schon seit Wochen. Ein Rätsel weniger. Ich hatte ihn längst aufgegeben.
    [Gut gefunden|Saubere Detektivarbeit]. Solche Dinge führen ein Eigenleben. Meiner war einmal einen ganzen Winter weg.
    Das passiert den Besten.
  - |
    [Ein {medium} über {topic}|{topic}: guter {medium}|Noch einmal {topic}]
    Ich bin auf einen {medium} zum Thema {topic} gestoßen. Er kommt langsam in Gang, aber die zweite Hälfte ist {praise}. Es geht auch darum, wie man sich vor hundert Jahren beholfen hat. Fast nichts davon wusste ich.
    Den kenne ich, er hat mir gefallen. Selten wird das so ohne Angeberei erklärt. Der Teil über die Anfänger stimmt genau.
    Den mochte ich auch am liebsten.
  - |
    [Ein {bird}!|{bird} bei {town}|Der {bird} von heute früh]
    Bei {town} saß ein {bird} [am Fluss|am Waldrand|direkt am Weg]. Eine ganze Minute hielt er still und flog los, als ich zum Telefon griff. Auf dem Foto ist ein grauer Fleck. Mehr Beweise habe ich nicht.
    [Ich glaube es auch so|So ein Glück]. Ich habe erst einmal einen gesehen, vor Jahren. Hier gibt es nur Tauben.
    Den Fleck halte ich in Ehren.
  - |
    [Der {plant} lebt|Neues vom {plant}|Der {plant} von {friend}]
    Der {plant} von {friend} hat doch überlebt. Er hat {n} neue Triebe. Der Platz weiter weg vom Fenster hat wohl geholfen. Ich hatte viel zu viel gegossen.
    [Das freut mich|Tapfere Pflanze]. Am besten gedeihen sie, wenn man sie vergisst. Meiner hat eine ganze Ecke erobert.
    Dann also Vernachlässigung.
  - |
    [{work}, früher und heute|Ein alter {medium} zum Thema {work}|{friend} zum Thema {work}]
    {friend} hat einen alten {medium} zum Thema {work} ausgegraben, ich musste schmunzeln. Die Hälfte der Vorhersagen ist nie eingetreten. Die andere ist heute so normal, dass keiner davon spricht. Nur die Klagen sind wörtlich dieselben.
    So hat man damals wirklich geredet. Wer weiß, welche unserer Gewissheiten einmal komisch wirken. Vermutlich die meisten.
    Die meisten, ja. Irgendwie tröstlich.
  - |
    [Fotos aus {town}|Alte Bilder von {town}|{friend} in {town}]
    Ich habe die Fotos von {friend} aus {town} durchgesehen. Auf einem steht die {sight} wunderbar im Nebel. Etwa {big} weitere zeigen denselben Hund. Ein angenehm vertrödelter Abend.
    Das Nebelbild mag ich auch am liebsten. {friend} hat einen guten Blick. Der Hund wusste genau, dass er bewundert wird.
    Er wirkt wie ein Profi.
  - |
    [Grüße von {friend}|{friend} getroffen|Zufall in {town}]
    In {town} ist mir {friend} über den Weg gelaufen und lässt grüßen. Wir standen eine halbe Stunde auf der Straße. Die neueste Leidenschaft heißt {topic}. Es scheint gutzutun.
    Wie nett. Wir haben uns bestimmt {n} Jahre nicht gesprochen. Eine neue Leidenschaft gab es schon immer.
    Manches ändert sich zum Glück nie.
  - |
    [Die Runde um {town}|{town} zu Fuß|Muskelkater nach {town}]
    Wir sind doch die große Runde um {town} gegangen. {n} Stunden, samt Umweg an der {sight}. Der Blick von oben war {praise}. Meine Knie sehen das anders.
    Dort verlaufen sich alle. Der Wegweiser zeigt seit jeher in eine Hecke. Respekt für den Aufstieg.
    Das beruhigt mich sehr.
  - |
    [Das Konzert in {town}|Musik an der {sight}|{friend} hat gesungen]
    Das Konzert in {town} war {praise}. {friend} hatte ein kleines Solo und hat es wunderbar gesungen. Der Saal war eiskalt, entsprechend kräftig wurde geklatscht. {n} Stücke kannte ich noch gar nicht.
    Schön, dass es gut lief. {friend} hat monatelang geübt. In dem Saal friert man sogar im Sommer.
    Ich habe den Mantel anbehalten.
  - |
    [{book} im Kino|Die Verfilmung von {book}]
    Ich habe die Verfilmung von {book} gesehen und bin noch unschlüssig. Die Bilder sind großartig. Die ganze Mitte fehlt, dafür gibt es jetzt ein Pferd. Die Musik leistet viel.
    Das Pferd mochte ich. Man nimmt es am besten als andere Geschichte mit gleichem Titel. {friend} hat das meiste verschlafen.
    Vielleicht die klügste Lösung.
  - |
    [Erste Versuche: {topic}|{topic}, Woche {n}|Neues Hobby {topic}]
    Mein neues Hobby heißt {topic}, mit wechselndem Erfolg. Es ist viel schwerer, als es aussieht. Trotzdem vergeht eine Stunde wie nichts. Es tut gut, etwas Unwichtiges schlecht zu können.
    Das ist die richtige Einstellung. Im ersten Jahr sind alle hoffnungslos. Meine Anfänge halte ich gut versteckt.
    Meine kommen dazu.
  - |
    [Was für ein Wetter|Gewitter über {town}|Regenbogen über der {sight}]
    Über {town} stand ein unglaublicher Himmel. In zehn Minuten ging er von Schwarz zu Gold. Die Leute kamen extra aus den Läden. Danach hat es natürlich geschüttet.
    Hier kam nur das Schütten an. Zwischen Tür und Gartentor war ich nass bis auf die Haut. Immerhin hat sich der Rasen gefreut.
    So hat jeder etwas davon.
  - |
    [Das Quiz in {town}|Quiz: {big} Punkte|Ehrenvoll verloren]
    Beim Quiz kamen wir auf {big} Punkte, das hat nicht gereicht. Vor dem letzten Platz hat uns die Runde zum Thema {topic} bewahrt. {friend} kannte jeden Fluss Europas und sonst nichts. Trotzdem ein guter Abend.
    Eine achtbare Niederlage. Einer kennt immer die Flüsse. Ich tauge nur für alte Fernsehserien.
    Die hätten wir gebraucht.
asides:
  - Übrigens habe ich {book} angefangen. Für ein Urteil ist es zu früh, aber der Anfang verspricht einiges.
  - "[Hier ist alles ruhig|Hier geht es allen gut]. Der {plant} gedeiht, und die Nachbarn sind endlich mit dem Dach fertig."
  - Neulich gab es bei uns seit Jahren wieder {dish}. Nicht ganz wie in der Erinnerung, aber schnell aufgegessen.
  - "{friend} hat das Thema {topic} entdeckt und spricht von nichts anderem. Es steckt ein wenig an."
  - Vor Kurzem kamen wir durch {town}. Die {sight} war eingerüstet, der Marktplatz dafür voller Blumen.
  - In letzter Zeit treibt sich hier ein {bird} herum. Ich höre ihn öfter, als ich ihn sehe.
  - Kürzlich lief ein {medium} zum Thema {work}. Nichts Neues, aber gut gesagt.
  - Ich gehe mehr zu Fuß und schaue weniger aufs Telefon. Ein besserer Mensch bin ich noch nicht.
  - Das Café an der Ecke hat wieder neue Besitzer. Der Kaffee ist besser, die Stühle sind schlechter.
  - An einem Regentag habe ich die Bücher nach Farben sortiert. Es sieht prächtig aus, und ich finde nichts mehr.
  - In der Straße lernt jemand Trompete. Es gibt Fortschritte, gewissermaßen.
stories:
  - "[Neues Dach für die {sight}|Die {sight} in {town} ist saniert]: Nach {n} Jahren ist die {sight} in {town} fertig. Gestrichen haben vor allem Freiwillige. In einer Wand fand sich eine Flasche mit dem Gruß eines Maurers."
  - "[Der {bird} ist zurück|Ein gutes Jahr für Vögel in {town}]: Bei {town} wurde der {bird} in dieser Saison {big} Mal gesichtet. So oft wie nie seit Beginn der Zählung. Als Grund gilt das sauberere Wasser."
  - "[Ein Lob auf {dish}|Dreimal {dish}]: {dish} macht jede Familie anders, und jede hat recht. Wir haben {n} eingesandte Rezepte probiert. Gewonnen hat das einfachste."
  - "[Gelesen, {book}|Buchtipp {book}]: {book} erzählt leise vom Fortgehen und Heimkommen. Unsere Rezensentin fand es erst zäh, dann fesselnd. Am letzten Kapitel scheiden sich die Geister."
  - "[Ein Leben für {topic}|{friend} über {topic}]: {friend} kam vor {big} Jahren zufällig zum Thema {topic}. Wir sprachen über frühe Pannen und liebstes Werkzeug. Das meiste lernt man offenbar beim Zusehen."
  - "[{plant} im Topf|So gedeiht {plant}]: {plant} verzeiht mehr, als man denkt. Die meisten Verluste kommen vom Gießen. Bei einer Leserin steht er seit {n} Jahren im selben Topf."
  - "[{work} im Wandel|Rückblick zum Thema {work}]: {n} Menschen blicken auf {big} Jahre zum Thema {work} zurück. Die Werkzeuge sind kaum wiederzuerkennen. Die Freuden sind dieselben geblieben."
  - "[Ein Nachmittag in {town}|{town} durch die Hintergassen]: {town} sieht man am besten langsam. Unser Autor begann an der {sight} und verlief sich gern. Das älteste Haus steht hinter dem Busbahnhof."
  - "[Fünf Irrtümer über {topic}|Leserbriefe zum Thema {topic}]: Vieles, was man über {topic} hört, ist Legende. Teure Ausrüstung zählt weniger als gedacht. Regelmäßiges Üben zählt deutlich mehr."
notices:
  - "[{org} in neuen Farben|Unser neues Logo]: Wir haben Logo und Farben aufgefrischt. Die alten hatten {big} Jahre gedient. Dahinter steht dasselbe Team."
  - "[Unser Team lief in {town}|{org} beim Volkslauf]: {n} von uns waren beim Volkslauf in {town} dabei. Alle kamen ins Ziel, manche eleganter als andere. Danke an alle, die angefeuert haben."
  - "[Bienen bei {org}|Unser Dachgarten]: Auf unserem Dach stehen jetzt {n} Bienenstöcke, daneben wächst {plant}. Die Völker haben sich gut eingelebt. Der erste Honig ging an die Teeküche."
  - "[Unser Fotowettbewerb|Das Siegerfoto aus {town}]: Unseren Fotowettbewerb gewann ein Bild der {sight} in {town}. Es gab {big} Einsendungen. Es hängt nun in unserem Eingang."
  - "[Bäume für {town}|Wir haben {big} Bäume gepflanzt]: Unser Team hat bei {town} {big} Bäume gepflanzt. Es regnete von früh bis spät. Wenigstens die Setzlinge waren begeistert."
  - "[Aus unserem Archiv|{org} blickt zurück]: Beim Aufräumen fanden wir ein Album aus unseren Anfängen. Die Möbel haben sich mehr verändert als die Gesichter. Einige Seiten stehen nun auf unserer Website."
  - "[Im Porträt, {friend}|Hinter den Kulissen mit {friend}]: In unserer Reihe über die Menschen im Hintergrund stellen wir {friend} vor. Die große Liebe nach Feierabend heißt {topic}. Im Haus berühmt ist außerdem das Rezept für {dish}."
  - "[Unser Bücherregal|Was {org} liest]: Unser Tauschregal hat jetzt über {big} Titel. Am häufigsten ausgeliehen wird {book}. Zu den Kochbüchern hat sich noch niemand bekannt."
  - "[Besuch aus {town}|Junge Gäste bei {org}]: Eine Schulklasse aus {town} hat sich angesehen, was wir den ganzen Tag tun. Es gab {big} Fragen, meist zum Mittagessen. Die Zeichnungen schmücken jetzt unseren Flur."
footer: "[Diese Nachricht dient nur der Information.|Sie erhalten diese Nachricht über den Verteiler von {org}.|Danke fürs Lesen.]"
receipts:
  - "[Ihre Quittung von {org}|Quittung {ref}|Danke für Ihren Einkauf, {goods}]: Wir haben {amount} für {goods} erhalten, Bestellung {ref}. Damit ist alles bezahlt. Vielen Dank für Ihren Einkauf."
  - "[Zugestellt, {goods}|Bestellung {ref} ist angekommen|{goods} von {org}]: Ihre Bestellung ({goods}) wurde zugestellt. Sie hatte die Nummer {ref}. Die Verpackung darf ins Altpapier."
attached: "[Im Anhang eine Kleinigkeit, die mir gefallen hat.|Der Anhang ist nur zum Vergnügen.]"
formal_attached: "[Im Anhang etwas Lesestoff.|Der Anhang dient nur der Unterhaltung.]"
documents:
  - "Leseliste: {book}|{book2}|Geschichte von {town}"
  - "Wege um {town}: Zur {sight} und zurück|Am Fluss nach {town2}|Der Höhenweg"
  - "Vögel bei {town}: {bird}|{bird2}"
  - "Lieblingsgerichte: {dish}|{dish2}"
chat:
  - "Auf dem Weg saß ein {bird} am Zaun.|[Glückspilz.|Ich habe nur Stau gesehen.]"
  - "{dish} von {friend} war {praise}.|[Stimmt, ich hatte zweimal.|Bei mir war schon alles weg.]"
  - "Gerade {book} ausgelesen. Was für ein Ende.|[Ich bin erst bei der Hälfte.|Das ging mir tagelang nach.]"
  - "Der {thing} ist wieder aufgetaucht.|[Ende gut, alles gut.|Mal was Neues.]"
  - "Gestern lief ein guter {medium} über {topic}.|[Den Schluss habe ich erwischt.|Sagt {friend} auch.]"
  - "Zurück aus {town}. Die {sight} lohnt sich.|[Willkommen zurück.|Da wollte ich immer mal hin.]"
  - "Der {plant} am Fenster treibt aus.|[Allen Umständen zum Trotz.|Vernachlässigung wirkt.]"
  - "Alten Text zum Thema {work} gelesen. Nichts ändert sich.|[Nur die Schriftart.|Irgendwie tröstlich.]"
events: "Kaffee mit {friend}|Spaziergang zur {sight}|Telefonat mit {friend}|Lesen: {topic}|Mittagessen mit {friend}@13|Vortrag: {topic}|Bücherei|Schwimmen|Markt in {town}|Kino: {book}@19|Lektüre: {work}|{dish} kochen@19|Friseur|Konzert in {town}@20"
reminders: "{plant} umtopfen|{dish} ausprobieren|{book} ausleihen|{thing} suchen|{goods} besorgen|Fotos aus {town} sortieren|{plant} gießen"
notes:
  - "Gern gelesen: {book}, wegen der Stimmung. {book2}, obwohl zu lang."
  - "Notizen zu {topic}: Langsamer ist besser. {friend} sagt, das erste Jahr sei das schwerste."
  - "Ausflug nach {town}: Die {sight} war {praise}. Guter Bäcker hinter dem Markt."
  - "{dish}: Wenig Hitze, weniger Salz als angegeben. Am nächsten Tag besser."
  - "Gartentagebuch: Der {plant} mag Schatten. Der {plant2} hat den Wind nicht überstanden."
  - "Gedanken zum Thema {work}: Aus einem {medium}. Gute Ideen sind meist alte, besser erklärt."
