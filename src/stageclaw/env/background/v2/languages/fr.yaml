# Released: a changed word here changes worlds that tasks have pinned. See ../phrases.py for the notation.
given: Baptiste Bastien Béatrice Benoît Blandine Capucine Cédric Chantal Clément Colette Damien Delphine Didier Fabrice Fanny Farid Florence Gaëlle Gaspard Gilles Jérôme Josiane Julien Karim Laure Loïc Lucile Maëlle Malik Margaux Mathis Maud Nadège Noémie Pascal Perrine Quentin Rachid Régis Romane Sabine Samira Solène Sylvain Thibault Tristan Valérie Victor Violaine Xavier
family: Allard Aubry Barbier Benali Besson Carpentier Chauvin Collet Delmas Diallo Duval Étienne Ferrand Fleury Gaillard Guérin Hamon Huet Jacquet Joubert Lacombe Lemoine Maillard Marchal Navarro Noël Olivier Pasquier Perrot Poulain Renaud Rocher Sauvage Tessier Texier Traoré Vallet Vasseur Verdier Weber
slots:
  town: Beaurivage|Bellecombe|Boisjoli|Champlevé|Clairval|Fontenelle|Grandpré|Longueroche|Montclair|Moulinet|Noirlac|Pierrefonte|Pontaubert|Rochebrune|Roquefeuil|Saint-Aubrin|Sauveterre|Tourvieille|Valfleury|Vertbois|Villeroche|Castelnoir|Belétang|Méréval|Puyjoli
  book: « [Le Jardin|La Maison|Le Chant|La Carte|Le Silence|La Saison|Le Chemin|La Lumière|Le Phare|La Nuit] [des passeurs|de verre|du nord|des sœurs|de papier|des brumes|du cartographe|sans nom|des marées|de sel] »
  dish: soupe de lentilles|tarte au citron|ratatouille|quiche aux poireaux|soupe de potiron|tarte Tatin|brioche|confiture de prunes|blanquette|pissaladière|mousse au chocolat|fougasse|piperade|crème caramel|tapenade|galette de sarrasin
  plant: romarin|jasmin|basilic|thym|fenouil|lierre|bambou|laurier|géranium|chèvrefeuille|figuier|lilas
  bird: martin-pêcheur|pic vert|faucon|chardonneret|cormoran|geai|héron|rouge-gorge|martinet|milan
  thing: parapluie|foulard|stylo|carnet|chargeur|bonnet|gant|gilet|cabas|casque
  goods: chaussettes|café en grains|ampoules|torchons|crayons|huile de noix|piles|savon|bougies|lacets|thé vert|cartes postales|pots de fleurs|chocolat noir
  topic: photographie|histoire locale|boulangerie|astronomie|ornithologie|échecs|poterie|jazz|cyclisme|jardinage|calligraphie|randonnée|cinéma muet
  work: vie au travail
  medium: podcast|documentaire|reportage|débat|portrait|dossier
  sight: moulin|marché couvert|phare|jardin botanique|château|vieux pont|beffroi|lavoir|cloître
  praise: un régal|une belle surprise|formidable|une réussite|remarquable|un vrai plaisir
shops: ["{family} & {family2}", "[Comptoir|Bazar|Épicerie] de {town}", "Maison {family}"]
papers: ["[Le Courrier|La Gazette|Les Nouvelles] de {town}", "La Lettre {family}", "[Médiathèque|Les Amis] de {town}"]
shop_boxes: commandes boutique bonjour service
paper_boxes: redaction lettre bonjour infos
greeting: "[Bonjour {you},|Bonjour,|Bonsoir {you},|Bonjour {you},]"
closing: "[Amitiés,|Bien à vous,|Bonne journée,|Cordialement,|Bien amicalement,]\n{me}"
formal_greeting: "[Bonjour,|Bonjour {you},|Madame, Monsieur,]"
formal_closing: "[Cordialement,|Bien cordialement,|Avec nos remerciements,]\n{org}"
reply: "Re: "
decimal: ","
money_words: recus facture depense frais achat commande rembours budget justificatif abonnement
newsletter_words: newsletter infolettre desabonn desinscri
threads:
  - |
    [{book}|Terminé : {book}|À propos du roman {book}]
    Je viens [enfin |]de finir {book}. Les {big} premières pages sont lentes, ensuite impossible de le lâcher. Je n'avais pas du tout vu venir la fin. Je n'avais rien lu d'aussi bon depuis longtemps.
    [Même impression de mon côté|Je l'ai aimé aussi]. Ce sont les chapitres sur la sœur qui me restent. Il paraît que les livres précédents sont très différents.
    Oui, et moins bons. Celui-ci reste dans ma bibliothèque.
  - |
    [Recette de {dish}|La {dish}|La {dish} de {friend}]
    J'ai essayé la {dish} de {friend}, c'était {praise}. Le secret, c'est un feu doux et de la patience. J'ai simplifié la recette et personne n'a rien remarqué. Le soir, il ne restait rien.
    La mienne ne ressemble jamais à ça, c'est bon à savoir. Je manque sans doute de patience. Ma grand-mère la faisait sans rien peser.
    La patience fait presque tout. Mes deux premiers essais n'étaient pas montrables.
  - |
    [De retour de {town}|Une journée à {town}|Le {sight} de {town}]
    Nous avons passé une journée à {town}, c'était {praise}. Le {sight} a été restauré depuis ma dernière visite. Il a plu une heure, que nous avons passée à la boulangerie. J'avais oublié à quel point les rues montent.
    Je n'ai pas revu {town} depuis {n} ans. Tant mieux si le {sight} tient toujours debout. Nous y allions chaque été dans mon enfance.
    Le reste n'a presque pas changé. Même l'enseigne de la boulangerie est la même.
  - |
    [Le {thing} est retrouvé|Trouvé : un {thing}|Le mystère du {thing}]
    Le {thing} était [derrière le radiateur|sous les manteaux|dans le mauvais sac], il a retrouvé sa place. Il y dormait depuis des semaines. Un mystère de moins. Je n'y croyais plus.
    [Bien joué|Belle enquête]. Ces objets ont leur vie à eux. J'ai perdu le mien tout un hiver.
    Cela arrive aux meilleurs.
  - |
    [Un bon {medium} : {topic}|{topic}, un {medium}|Encore un {medium}, {topic}]
    J'ai découvert un {medium} sur le thème « {topic} ». Le début traîne un peu, mais la seconde moitié est {praise}. On y apprend comment on faisait il y a cent ans. J'ignorais presque tout.
    Je le connais, il m'a beaucoup plu. C'est rare qu'on explique cela sans prétention. Le passage sur les débutants est très juste.
    C'est aussi mon passage préféré.
  - |
    [Un {bird} !|Un {bird} près de {town}|Le {bird} de ce matin]
    J'ai vu un {bird} [au bord de la rivière|à la lisière du bois|depuis le bus] près de {town}. Il est resté immobile une minute et s'est envolé dès que j'ai sorti mon téléphone. La photo montre une tache grise. Je n'ai pas d'autre preuve.
    [Quelle chance|Je veux bien le croire]. Je n'en ai vu qu'un, il y a des années. Ici nous n'avons que des pigeons.
    Je garde précieusement ma tache grise.
  - |
    [Le {plant} a survécu|Des nouvelles du {plant}|Le {plant} de {friend}]
    Le {plant} offert par {friend} a finalement survécu. Il a {n} nouvelles pousses. L'éloigner de la fenêtre a suffi, semble-t-il. Je l'arrosais beaucoup trop.
    [Bonne nouvelle|Brave plante]. Elles se portent mieux quand on les oublie. Le mien a envahi tout un coin.
    Va pour la négligence.
  - |
    [{work}, hier et aujourd'hui|Un vieux {medium} : {work}|{work}, selon {friend}]
    {friend} a déniché un vieux {medium} sur le thème « {work} », qui m'a fait sourire. La moitié des prédictions ne s'est jamais réalisée. L'autre est devenue si banale que personne n'en parle. Les plaintes, elles, n'ont pas changé d'un mot.
    On parlait vraiment comme ça. Je me demande lesquelles de nos certitudes feront rire un jour. La plupart, sans doute.
    La plupart, oui. C'est presque rassurant.
  - |
    [Photos de {town}|Vieilles images de {town}|{friend} à {town}]
    J'ai regardé les photos que {friend} a prises à {town}. Il y en a une superbe du {sight} dans le brouillard. Environ {big} autres montrent le même chien. Une soirée agréablement perdue.
    Celle du brouillard est aussi ma préférée. {friend} a l'œil. Le chien savait très bien qu'on l'admirait.
    Il a tout d'un professionnel.
  - |
    [Le bonjour de {friend}|J'ai croisé {friend}|Rencontre à {town}]
    J'ai croisé {friend} à {town}, qui passe le bonjour. Nous avons bavardé une demi-heure sur le trottoir. Sa dernière passion : {topic}. Cela semble lui réussir.
    Quel plaisir. Cela doit faire {n} ans que nous ne nous sommes pas parlé. Il y a toujours eu une nouvelle passion.
    Certaines choses ne changent pas, heureusement.
  - |
    [Le tour de {town}|{town} à pied|Courbatures après {town}]
    Nous avons fini par faire le grand tour de {town}. {n} heures, en comptant l'erreur de chemin près du {sight}. La vue d'en haut était {praise}. Mes genoux ne sont pas de cet avis.
    Tout le monde se trompe à cet endroit. Le panneau indique une haie depuis toujours. Bravo pour la montée.
    Voilà qui me console.
  - |
    [Le concert à {town}|Musique au {sight}|{friend} a chanté]
    Le concert à {town} était {praise}. {friend} avait un petit solo, très bien chanté. La salle était glaciale, alors tout le monde applaudissait fort. Il y avait {n} morceaux que je ne connaissais pas.
    Tant mieux si tout s'est bien passé. {friend} répétait depuis des mois. On gèle dans cette salle même en été.
    J'ai gardé mon manteau du début à la fin.
  - |
    [{book} au cinéma|Le film tiré du roman {book}]
    J'ai vu le film tiré du roman {book} et j'hésite encore. Les images sont magnifiques. Ils ont coupé tout le milieu et ajouté un cheval. La musique fait une bonne part du travail.
    J'ai bien aimé le cheval. Mieux vaut y voir une autre histoire sous le même titre. {friend} a dormi presque tout du long.
    C'était peut-être le plus sage.
  - |
    [Premiers essais : {topic}|{topic}, semaine {n}|Nouveau loisir : {topic}]
    J'ai un nouveau loisir, {topic}, avec des résultats variables. C'est bien plus difficile qu'il n'y paraît. Pourtant une heure passe comme cinq minutes. Cela repose de rater quelque chose sans importance.
    C'est le bon état d'esprit. Personne n'y arrive la première année. Mes débuts sont bien cachés.
    Les miens vont les rejoindre.
  - |
    [Quel temps|Orage sur {town}|Arc-en-ciel sur le {sight}]
    Nous avons eu un ciel extraordinaire sur {town}. Il est passé du noir à l'or en dix minutes. Les gens sortaient des magasins pour regarder. Ensuite, bien sûr, le déluge.
    Ici nous n'avons eu que le déluge. Trois pas dehors ont suffi à tout tremper. Le jardin, au moins, était content.
    À quelque chose malheur est bon.
  - |
    [Le quiz de {town}|Quiz : {big} points|Défaite honorable]
    Notre équipe a marqué {big} points au quiz, ce qui n'a pas suffi. La manche « {topic} » nous a évité la dernière place. {friend} connaissait tous les fleuves d'Europe et rien d'autre. Bonne soirée malgré tout.
    Une défaite respectable. Il y a toujours quelqu'un qui connaît les fleuves. Je ne sers que pour les vieux feuilletons.
    Cela nous aurait bien aidés.
asides:
  - À part ça, j'ai commencé {book}. Il est trop tôt pour juger, mais le début promet.
  - "[Ici tout va bien|Ici tout est calme]. Le {plant} prospère et les voisins ont enfin terminé leur toit."
  - J'ai refait de la {dish} pour la première fois depuis des années. Pas tout à fait comme dans mon souvenir, mais tout est parti.
  - "{friend} a une nouvelle passion, {topic}, et ne parle plus que de cela. C'est assez contagieux."
  - Nous avons traversé {town} récemment. Le {sight} était sous les échafaudages, mais la place était fleurie.
  - Un {bird} traîne dans le quartier ces temps-ci. Je l'entends plus souvent que je ne le vois.
  - J'ai suivi un {medium} sur le thème « {work} ». Rien de neuf, mais c'était bien dit.
  - Je marche davantage et je regarde moins mon téléphone. Je ne suis pas encore une meilleure personne.
  - Le café du coin a encore changé de propriétaire. Le café est meilleur et les chaises sont pires.
  - Un jour de pluie, j'ai rangé mes livres par couleur. C'est superbe et je ne retrouve plus rien.
  - Quelqu'un dans la rue apprend la trompette. Il y a des progrès, si l'on veut.
stories:
  - "[Un toit neuf pour le {sight}|Le {sight} de {town} restauré]: Après {n} ans, les travaux du {sight} de {town} sont terminés. Des bénévoles ont fait presque toute la peinture. Une bouteille contenant le mot d'un maçon a été trouvée dans un mur."
  - "[Le {bird} est de retour|Belle année pour le {bird}]: Près de {town}, le {bird} a été observé {big} fois cette saison. C'est un record depuis le début des comptages. Une eau plus propre en serait la cause."
  - "[Éloge de la {dish}|La {dish} de trois façons]: Chaque famille a sa {dish}, et chacune a raison. Nous avons goûté {n} recettes de lecteurs. La plus simple l'a emporté."
  - "[Nous avons lu {book}|Critique, {book}]: {book} raconte à voix basse un départ et un retour. Notre critique l'a trouvé lent, puis captivant. Le dernier chapitre divise la rédaction."
  - "[Une vie, une passion, {topic}|{topic}, selon {friend}]: {friend} a découvert sa passion, {topic}, par hasard il y a {big} ans. Nous avons parlé de ses premiers ratés. On apprend surtout en regardant les autres, dit-on."
  - "[Cultiver le {plant}|Le secret du {plant}]: Le {plant} pardonne plus qu'on ne le croit. La plupart des pertes viennent d'un excès d'eau. Celui d'une lectrice vit dans le même pot depuis {n} ans."
  - "[{work}, ce qui a changé|{work}, petite histoire]: {n} témoins reviennent sur {big} ans autour du thème « {work} ». Les outils sont méconnaissables. Les satisfactions restent les mêmes."
  - "[Un après-midi à {town}|{town} par les ruelles]: {town} se visite lentement. Notre auteur est parti du {sight} et s'est perdu avec bonheur. La plus vieille maison se cache derrière la gare routière."
  - "[{topic}, cinq idées reçues|{topic}, vos lettres]: Sur le thème « {topic} », on entend beaucoup de légendes. Le matériel coûteux compte moins qu'on ne le pense. La régularité compte bien davantage."
notices:
  - "[{org} change de couleurs|Notre nouveau logo]: Nous avons rafraîchi notre logo et nos couleurs. Les anciens avaient servi {big} ans. L'équipe, elle, reste la même."
  - "[Notre équipe a couru à {town}|{org} à la course de {town}]: {n} collègues ont participé à la course de {town}. Tous sont arrivés, avec plus ou moins d'élégance. Merci à ceux qui les ont encouragés."
  - "[Des abeilles chez {org}|Notre jardin sur le toit]: Notre toit accueille désormais {n} ruches et du {plant}. Les abeilles s'y plaisent. Le premier miel est allé à la salle de pause."
  - "[Notre concours photo|La photo gagnante de {town}]: Notre concours photo a été remporté par une vue du {sight} de {town}. Nous avons compté {big} participations. Elle est accrochée dans notre entrée."
  - "[Des arbres pour {town}|Nous avons planté {big} arbres]: Notre équipe a planté {big} arbres près de {town}. Il a plu du matin au soir. Les jeunes plants, eux, étaient ravis."
  - "[Dans nos archives|{org}, souvenirs]: En rangeant une réserve, nous avons retrouvé un album de nos débuts. Les meubles ont plus changé que les sourires. Quelques pages sont sur notre site."
  - "[Portrait de {friend}|En coulisses avec {friend}]: Notre série sur les gens de l'ombre présente {friend}. Sa grande passion hors du travail, {topic}. Sa {dish} est aussi célèbre dans la maison."
  - "[Notre boîte à livres|Ce que lit {org}]: Notre boîte à livres dépasse les {big} titres. Le plus emprunté est {book}. Personne n'a encore avoué pour les livres de cuisine."
  - "[Une classe de {town} en visite|De jeunes visiteurs chez {org}]: Une classe de {town} est venue voir ce que nous faisons de nos journées. Elle avait {big} questions, surtout sur le déjeuner. Ses dessins égaient notre couloir."
footer: "[Ce message est purement informatif.|Vous recevez ce message par la liste de diffusion de {org}.|Merci de votre lecture.]"
receipts:
  - "[Votre reçu {org}|Reçu {ref}|Merci pour votre achat, {goods}]: Nous avons bien reçu {amount} pour la commande {ref} ({goods}). Tout est réglé. Merci de votre confiance."
  - "[Colis livré, {goods}|La commande {ref} est arrivée|{goods}, de la part de {org}]: Votre commande ({goods}) a été livrée. Elle portait le numéro {ref}. L'emballage se recycle avec le papier."
attached: "[Je joins une petite chose qui m'a plu.|La pièce jointe est juste pour le plaisir.]"
formal_attached: "[Un peu de lecture en pièce jointe.|La pièce jointe est là pour le plaisir.]"
documents:
  - "Liste de lecture: {book}|{book2}|Histoire de {town}"
  - "Balades autour de {town}: Le {sight} et retour|Par la rivière vers {town2}|Le chemin des crêtes"
  - "Oiseaux vus à {town}: {bird}|{bird2}"
  - "Plats préférés: {dish}|{dish2}"
chat:
  - "J'ai vu un {bird} en venant.|[Quelle chance.|Moi, seulement des bouchons.]"
  - "La {dish} de {friend} était {praise}.|[Oui, j'en ai repris.|Il n'en restait plus à mon arrivée.]"
  - "Je viens de finir {book}. Quelle fin.|[Je n'en suis qu'à la moitié.|J'y ai pensé pendant des jours.]"
  - "Le {thing} a retrouvé son propriétaire.|[Tout est bien qui finit bien.|Pour une fois.]"
  - "Bon {medium} hier soir, thème {topic}.|[J'ai attrapé la fin.|{friend} dit pareil.]"
  - "De retour de {town}. Le {sight} vaut le détour.|[Bon retour.|J'ai toujours voulu y aller.]"
  - "Le {plant} près de la fenêtre a une nouvelle feuille.|[Contre toute attente.|La négligence lui réussit.]"
  - "Lu un vieux texte, thème {work}. Rien ne change.|[Sauf la police.|Rassurant, en un sens.]"
events: "Café avec {friend}|Promenade au {sight}|Appel avec {friend}|Lecture : {topic}|Déjeuner avec {friend}@13|Conférence : {topic}|Médiathèque|Piscine|Marché de {town}|Cinéma : {book}@19|Lecture : {work}|Faire une {dish}@19|Coiffeur|Concert à {town}@20"
reminders: "Rempoter le {plant}|Essayer la {dish}|Emprunter {book}|Chercher le {thing}|Racheter : {goods}|Trier les photos de {town}|Arroser le {plant}"
notes:
  - "Livres aimés: {book}, pour l'atmosphère. {book2}, quoique trop long."
  - "Notes, {topic}: Mieux vaut aller lentement. Selon {friend}, la première année est la plus dure."
  - "Sortie à {town}: Le {sight} était {praise}. Bonne boulangerie derrière la place."
  - "Ma {dish}: Feu doux, sans se presser. Meilleure le lendemain."
  - "Journal du jardin: Le {plant} aime l'ombre. Le {plant2} n'a pas résisté au vent."
  - "Réflexions, {work}: Tiré d'un {medium}. Les bonnes idées sont souvent de vieilles idées mieux expliquées."
