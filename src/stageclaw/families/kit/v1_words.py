"""The names and calendar words of kit version 1. Frozen: a changed word would change released tasks."""

_GIVEN = {
    "en": """
        Aaron Abigail Adaeze Alan Amir Anita Bea Ben Callum Carmen Chloe Colin Dana Darius Deepa Eamon Elena Ellis
        Farah Fergus Gemma Gita Hamish Hana Imogen Isaac Jamal Joanna Kate Kofi Lena Liam Lucia Malik Marta Miles
        Nadia Neil Noor Olive Omar Paula Pete Quentin Rhys Rosa Ruth Sanjay Simone Tariq Tess Theo Una Victor Wendy
        Xavier Yasmin Yusuf Zoe Bridget Dmitri Esther Felix Grace Hugo Ingrid Jonah Keira Leon Mei Nathan Orla Rafael
        Stella
    """,
    "de": """
        Anja Arne Ayse Bernd Birgit Carsten Clara Dirk Doris Elke Emre Fabian Frauke Gerd Greta Hanna Holger Ines Jens
        Jutta Katrin Klaus Lars Leonie Malte Maren Nils Nora Olaf Petra Ralf Renate Silke Sven Tanja Timo Ulrike Uwe
        Vera Volker Wiebke Yannick Jörg Sören
    """,
    "fr": """
        Agnès Alain Amina Baptiste Béatrice Camille Cédric Delphine Didier Élodie Étienne Fanny Florent Gaëlle Gilles
        Hélène Hervé Inès Jérôme Juliette Karim Laure Loïc Maëlle Mathieu Nadège Nicolas Odile Olivier Pascal Perrine
        Quentin Rachida Rémi Sandrine Serge Thibault Valérie Vincent Yann Yasmine Zoé Bruno Colette
    """,
    "es": """
        Adrián Alba Amparo Beatriz Borja Carmen César Diego Dolores Elena Esteban Fátima Fermín Gloria Gonzalo Héctor
        Inés Iván Jaime Julia Laura Lorenzo Manuel Marisa Nacho Nuria Olga Óscar Pablo Pilar Ramón Rocío Sergio Silvia
        Teresa Tomás Úrsula Vicente Violeta Ximena Yolanda Andrés Begoña Rubén
    """,
    "pt": """
        Afonso Alice Bárbara Bruno Caio Catarina Débora Duarte Eduardo Elisa Fábio Filipa Gonçalo Graça Helena
        Henrique Inês Ivo Joana João Larissa Leandro Márcia Miguel Natália Nuno Olívia Otávio Patrícia Paulo Raquel
        Renato Sérgio Sofia Tânia Tiago Vasco Vera Wagner Yara Zélia André Beatriz Rui
    """,
}
_FAMILY = {
    "en": """
        Abbott Adeyemi Archer Banerjee Barlow Brennan Carver Chowdhury Cole Dalton Doyle Duarte Eastman Ellison Farrow
        Fischer Gallagher Grant Haddad Hollis Ibrahim Irwin Jennings Joshi Kaminski Keane Lam Lockwood Marsh Mensah
        Moreno Nakamura Novak Oakes Okoro Patel Pryce Quinn Rahman Redmond Rossi Sandhu Sheridan Silva Tanner Thorne
        Underwood Vance Varga Walsh Whitaker Wong Yates Yilmaz Ziegler Ashby Boateng Crane Dunne Frost Gill Hewitt
        Kerr Lindgren Mahoney Nash Osei Petrov Rowe Stroud Tran Voss Webb York
    """,
    "de": """
        Albrecht Arslan Baumann Behrens Brandt Dietrich Ebert Engel Falk Franke Gerlach Graf Haas Hartmann Jansen
        Kaiser Keller Kowalski Krüger Lehmann Lorenz Maurer Möller Neumann Nowak Otto Peters Pohl Reuter Richter Sauer
        Schäfer Seidel Thiel Ulrich Vogel Voigt Weiß Winkler Wolters Yildiz Zander Ziegler Böhm
    """,
    "fr": """
        Aubert Barbier Benali Blanchard Carpentier Chevalier Colin Delmas Dupuy Fabre Fontaine Garnier Girard Guérin
        Hamon Huet Jacquet Joly Lacroix Lemoine Leroux Marchand Meunier Moreau Nguyen Noël Olivier Perrin Picard
        Renaud Rivière Roussel Sauvage Tessier Traoré Vasseur Vidal Weber Besson Caron Diallo Faure Gaillard Maillot
    """,
    "es": """
        Aguilar Arroyo Benítez Blanco Cabrera Campos Delgado Domínguez Escudero Espinosa Ferrer Fuentes Gallego
        Guerrero Herrera Hidalgo Ibáñez Iglesias Jurado Lara Lozano Medina Molina Navarro Nieto Ortega Pardo Peña
        Quintana Ramos Rubio Salazar Serrano Torres Urrutia Valero Vega Zamora Bravo Cano Durán Montero Pastor Soler
    """,
    "pt": """
        Abreu Almeida Barros Borges Cardoso Castro Coelho Dias Esteves Faria Fonseca Freitas Gomes Guerreiro Henriques
        Leal Lopes Machado Matos Moreira Neves Nogueira Oliveira Pacheco Pinto Queirós Ramos Rocha Sampaio Simões
        Tavares Teixeira Valente Vieira Xavier Amaral Brito Correia Duarte Mendes Pires Reis Serra Torres
    """,
}
GIVEN_NAMES = {language: names.split() for language, names in _GIVEN.items()}
FAMILY_NAMES = {language: names.split() for language, names in _FAMILY.items()}

_WEEKDAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "fr": "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
    "pt": "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
}
_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
}
WEEKDAYS = {language: names.split() for language, names in _WEEKDAYS.items()}
MONTHS = {language: names.split() for language, names in _MONTHS.items()}
# What follows the weekday, the day with its month, and what comes before the year.
DATE_FORMS = {
    "en": (" ", "{day} {month}", " "),
    "de": (", ", "{day}. {month}", " "),
    "fr": (" ", "{day} {month}", " "),
    "es": (" ", "{day} de {month}", " de "),
    "pt": (", ", "{day} de {month}", " de "),
}
AND = {"en": "and", "de": "und", "fr": "et", "es": "y", "pt": "e"}
