# What filler is made of. `[this|that]` is a seeded choice; {me}, {friend}, {ref} and {amount} are filled in.
# Nothing here may ask the user for anything, name a date, or state a rule: a task's answer must never depend on it.
# Any change here changes every task's world, and so makes stored rollouts, reviews and recordings stale.
given: >-
  Abena Adrián Aiko Alma Anders Anouk Arjun Basil Beatriz Bogdan Camille Chidi Clara Dalia Darius Dexter Edith Eleni
  Emeka Esra Fabian Farida Felix Gideon Greta Hana Hugo Idris Ilse Imran Ivo Jasper Jolanta Jun Kaveh Keira Kofi Lars
  Leila Lotte Lucian Maeve Malik Marisol Milan Nadia Nils Noor Odile Omar Orla Pavel Petra Quentin Rafa Renata Rohan
  Rosalind Saskia Selim Signe Soren Talia Teo Thandi Ulla Uri Vera Viktor Wanda Wendell Ximena Yara Yusuf Zofia
family: >-
  Abara Albrecht Amari Banerjee Bellamy Bergström Brandt Calloway Castellano Chaudhry Dacosta Delacroix Dlamini Eklund
  Engel Fairbanks Falk Fontaine Galanis Gallagher Haddad Halloran Hartmann Ibarra Ishikawa Jansen Jovanovic Kaplan
  Kessler Kowal Laurent Lindgren Lombardi Maddox Marchetti Mbeki Moreau Nakamura Navarro Novak Obuya Ortega Pajari
  Pellerin Quigley Rahimi Reinholt Rosen Salazar Sandoval Sato Serrano Szabo Takeda Thorne Tiwari Underhill Uzun Valente
  Varga Voss Wexler Whitlock Winther Yamada Yilmaz Zamora Zeller Ashby Brightwell Corrigan Dunmore Ekwueme Fenwick Garland
domains: [postbox.example, fastpost.example, inkwell.example, lumenmail.example, homepost.example, tidewater.example]

# A subject, then each mail of an exchange: theirs, the user's, theirs.
threads:
  - - "[That novel|The book you lent me]"
    - I finished it on the train and nearly missed my stop. The middle drags, but the last [forty|sixty] pages make up for all of it. It is back on your shelf, by the way; {friend} dropped it round for me.
    - Found it, thank you. I told you about the ending! The second one is weaker, so stop while you are ahead.
  - - "[Photos from the walk|Pictures, finally]"
    - I have put the pictures in the shared album at last. Most are of the dog, some are of fog, and there is one of you looking heroic on a stile.
    - The fog ones are lovely. The stile one must never be seen again.
    - Too late, {friend} has it as a screen saver.
  - - "[Soup|Your lentil thing]"
    - Made it last night and it came out nothing like yours. I now suspect that you left out an ingredient on purpose.
    - Lemon, right at the end, and more cumin than seems wise. I never measure any of it.
    - That was it. Second try was a triumph.
  - - Thank you
    - Just to say that we had a wonderful evening. We talked about it all the way home, and I have not laughed so much since the business with the canoe. The scarf that I thought I had left with you was in my sleeve.
    - So glad you came. The house was very quiet afterwards.
  - - "[News|Some news]"
    - I wanted you to hear it from me. I have taken the job at the observatory after all. It is less money and far more stairs, and I have not been this cheerful in years.
    - Congratulations! They are lucky to have you, stairs and all.
  - - "[The ladder|Ladder]"
    - The ladder is back behind your shed. The gutter turned out to hold a tennis ball, a spoon and most of a tree.
    - Good to know where the spoon went. Any time.
  - - "[Podcast|Something to listen to]"
    - There is a series on lighthouse keepers that made me think of you. Start with the third episode, the one about the man who kept bees on a rock. No need to report back.
  - - "[Tomatoes|Garden report]"
    - The slugs have had the lettuces, but the seedlings that you gave me are taller than the fence. I am quietly smug about it.
    - Mine all fell over. I think that I gave you the good ones.
  - - Long time
    - I came across our old group photo while clearing a cupboard, and wondered how you are. All fine here. We have a cat now, or it has us. {friend} sends love.
    - What a nice surprise. All well, only busy. Those haircuts were a crime.
    - They were of their time. Good to hear from you.
  - - "[Slides from the talk|That talk]"
    - Someone asked after the slides from my talk on plain writing, so they are now on my page, typing errors included. Thanks again for the question at the end, which rescued me from a long silence.
    - It was a good talk. I have been crossing out adverbs ever since.
  - - "[Bike|The bike is fixed]"
    - You were right, it was the bottom bracket. The shop did it while I waited, and it no longer sounds like a coffee grinder.
    - I am so rarely right about machines that I shall frame this.
  - - Quiz result
    - We came [third|fourth|second], which is our best yet. We lost it on rivers. {friend} still insists that the answer sheet was wrong.
    - It is always rivers. Sorry to have missed it.
  - - "[Umbrella|Is this yours?]"
    - A green umbrella has been living in our hall for weeks. I thought it was yours, but {friend} has just claimed it, so ignore the message that I left.
  - - "[Film|Saw it at last]"
    - Finally saw the film that everyone was going on about. Beautiful to look at, and I could not tell you what happened. The woman next to me slept through it and seemed to enjoy it most.
    - That is exactly my review. The music was good.
  - - Back home
    - Home again, sunburnt and happy. The little place by the harbour that you told us about is still there, and the owner still refuses to write anything down.
    - I am delighted that it has not changed. Welcome back.
  - - "[Sourdough|The starter lives]"
    - Against all the odds, the starter has survived me. The first loaf could have stopped a door, but the [third|fourth] was real bread.
    - It is very hard to kill. I have tried.
  - - "[Article|Thought of you]"
    - I read a long piece on why maps put north at the top, and it turns out that there is no good reason. I have been holding mine upside down all week in protest.
    - This explains a great deal about our last walk.
  - - "[Concert|Last night]"
    - Thank you for coming to hear us. The tenors came in a bar early, as you may have noticed, but the conductor has decided to call it an interpretation.
    - I noticed nothing. The slow piece was beautiful.
  - - Knee
    - A short bulletin, since you asked. The knee is much better, I am off the stick, and I have been told to stand on one leg while brushing my teeth.
    - Very good news. Do not overdo it.
  - - "[Printer|It works]"
    - Never mind my question about the printer. It was not plugged in. I would be grateful if this went no further.
    - Your secret is safe with me.
  - - "[Jigsaw|One piece]"
    - Two thousand pieces, five weeks, and one piece of sky is missing. We have searched the sofa and are now looking hard at the dog.
    - It is always the dog.
    - It was in my slipper.
  - - "[Workshop notes|After the workshop]"
    - It was good to meet you at the workshop. I tried the trick with the index cards on my own lot, and for once we finished early. Nothing needed from you, I only wanted to say that it worked.
    - Glad to hear it. I stole it from someone else in the first place.
  - - "[Paint|We chose a colour]"
    - After eleven sample pots, the kitchen is going to be the colour that it already was. I am told that it is a warmer version.
    - A bold choice. I look forward to not noticing.
  - - Owl
    - There is an owl in the plane tree opposite. It has been there three evenings running and looks at me as if I had disappointed it. I thought that you would want to know.
    - I did want to know. Give it my regards.
  - - "[Chess|Well played]"
    - I have gone over our game twice and still cannot see where it went wrong, unless it was the part where I gave you my queen.
    - That did help.
  - - "[Congratulations|Well done]"
    - "{friend} told me that you got round the whole course without stopping. I get tired driving that far. Very well done."
    - Thank you! I was overtaken by a man dressed as a carrot, but I finished.

notices:
  - from: The Slow Reader <letter@slowreader.example>
    subject: "[Five short novels|On rereading|Books about islands|The best first lines|Diaries worth keeping|Lost in translation]"
    body: "Hello {me},\n\nIn this letter: [a defence of the footnote|why nobody finishes long biographies|a visit to a bookbinder], [three debuts that we liked|a poet's shopping lists|what our readers gave up on], and the usual crossword.\n\nHappy reading,\nThe editors"
  - from: Field and Feather <news@fieldfeather.example>
    subject: "[What to look for in the hedges|Swifts, martins and swallows|A quiet year for moths|Pond life for beginners]"
    body: "Dear {me},\n\nOur members counted [more wrens|fewer finches|a surprising number of herons] than last season. Inside: [how to tell gulls apart|building a log pile|the truth about magpies], and your photographs.\n\nField and Feather"
  - from: Pantry Letter <hello@pantryletter.example>
    subject: "[One pan, twenty minutes|What to do with half a cabbage|Beans, five ways|In praise of toast|A cake for bad days]"
    body: "Hi {me},\n\n[Brown the onions for longer than you think|Salt the water properly|Let the dough rest], and the rest looks after itself. This week we also try [pickled radishes|a green sauce for everything|baked pears].\n\nFrom our kitchen to yours"
  - from: Marlow Books <orders@marlowbooks.example>
    subject: Your order {ref}
    body: "Hello {me},\n\nThank you for your order of [a paperback novel|a pocket atlas|a book of crosswords|a poetry anthology].\n\nOrder {ref}\nTotal paid: {amount}\n\nMarlow Books"
  - from: Corner Roastery <shop@cornerroastery.example>
    subject: Thanks for your order ({ref})
    body: "Hi {me},\n\nYour [house blend|decaf|dark roast] beans were roasted this morning.\n\nPaid: {amount}\n\nEnjoy,\nCorner Roastery"
  - from: Hartley Hardware <till@hartleyhardware.example>
    subject: Your receipt from Hartley Hardware
    body: "Thank you for shopping with us.\n\n[Picture hooks|Garden twine|Light bulbs|Wood glue]\n[Sandpaper|Batteries|A paintbrush]\nTotal paid: {amount}\nReceipt {ref}"
  - from: Swiftpost <tracking@swiftpost.example>
    subject: Parcel {ref} was delivered
    body: "Hello {me},\n\nYour parcel was [handed to you|put through the letterbox|collected from the locker]. There is nothing more to do.\n\nSwiftpost"
  - from: Town Library <loans@townlibrary.example>
    subject: "[Returned items|Thank you for your returns]"
    body: "Dear {me},\n\nWe have checked in [one item|two items|three items]. Nothing is outstanding on your card.\n\nThe lending desk"
  - from: Lantern Cinema <boxoffice@lanterncinema.example>
    subject: "[New on our screens|A season of silent comedies|Thanks for coming|Our seats are new]"
    body: "Hello {me},\n\n[A restored western|Two films about trains|An animated fable] and [a documentary on bees|a very long comedy] are among the things that our projectionist loves at the moment.\n\nLantern Cinema"
  - from: Wordwise <progress@wordwise.example>
    subject: "[Your week in words|A new personal best|You finished a unit]"
    body: "Well done, {me}!\n\nYou practised [food|weather|directions|the past tense] and learned [12|18|25|31] new words.\n\nThe Wordwise team"
  - from: Stridelog <summary@stridelog.example>
    subject: Your activity summary
    body: "Hi {me},\n\nYou walked [a little more|a little less|about as much] as in the weeks before. Your longest outing was [along the river|round the park|up the hill and back].\n\nStridelog"
  - from: Albumbox <memories@albumbox.example>
    subject: "[{friend} liked your photo|A look back|{friend} commented on an album]"
    body: "Hello {me},\n\nThere is something new in your album [Odds and ends|Skies|Other people's dogs].\n\nAlbumbox"
  - from: Museum of Everyday Things <friends@everydaymuseum.example>
    subject: "[Object of the month|Behind the scenes|From the stores]"
    body: "Dear {me},\n\nOur curators have been looking at [a collection of buttons|the history of the paper clip|early bicycle lamps], and found [a letter hidden in a lining|a maker's mark that nobody knew].\n\nWith best wishes from all of us"
  - from: Plain Science <digest@plainscience.example>
    subject: "[Why ice is slippery|How octopuses sleep|The oldest tree|What dust is made of|Counting the stars]"
    body: "Hi {me},\n\nThe short answer is that nobody is quite sure. The long answer involves [a patient graduate student|a very cold basement|forty years of notebooks], and takes six minutes to read.\n\nPlain Science"

standing: [Swim, Stretching class, Evening walk, Language practice, Sketching group, Choir practice]
events:
  - {title: "Coffee with {friend}", location: "[Corner Roastery|The kiosk in the park]", guests: 1}
  - {title: "Catch up with {friend}", guests: 1, notes: "[Bring the book back.|Their turn to choose the place.|]"}
  - {title: Haircut, location: "[Clip Joint|The usual place]"}
  - {title: "[Film|Matinee] with {friend}", location: Lantern Cinema, guests: 1}
  - {title: Return library books, location: Town Library}
  - {title: "[Pottery|Bread making|Bookbinding] taster", location: Craft rooms, notes: Old clothes.}
  - {title: Board games, guests: 3, notes: "[Bring crisps.|Not the long one again.]"}
  - {title: "Walk [by the river|in the woods|round the reservoir]", guests: 2}
  - {title: Bike check, location: Spoke and Chain}
  - {title: "Exhibition: [maps|lamps|buttons]", location: Museum of Everyday Things}
  - {title: "Phone {friend}", guests: 1}
  - {title: Farmers' market}
  - {title: Quiz, location: The Compass, guests: 2}
  - {title: "[Reading|Writing|Thinking] time", work: yes}
  - {title: "Webinar: [plain writing|better slides|keyboard shortcuts]", location: Online, work: yes}
  - {title: "Chat with {friend}", guests: 1, location: Online, work: yes}
  - {title: Tidy the desk, work: yes}
  - {title: "Lunchtime talk: [sleep|local history|birds]", work: yes}
reminders:
  - Descale the kettle
  - Repot the fern
  - Sharpen the kitchen knives
  - "Give {friend} the jigsaw"
  - Buy stamps
  - Oil the bike chain
  - Sew the button on the grey coat
  - Defrost the freezer
  - Find the spare torch
  - Take the jars to the bottle bank
  - Wash the cushion covers
  - Print a photo for the hall
  - New shoelaces
  - Try the lentil soup again
  - Clear out the pen drawer
acquaintances:
  - {organisation: Town Library}
  - {organisation: Spoke and Chain, notes: Good with old bikes.}
  - {organisation: Craft rooms, notes: Teaches the pottery tasters.}
  - {organisation: Lantern Cinema}
  - {notes: Met at the quiz.}
  - {notes: From the sketching group.}
  - {organisation: Field and Feather, notes: Knows every bird by ear.}
  - {organisation: Clip Joint}
  - {notes: From the evening class., address: 14 Alder Row}
  - {organisation: Museum of Everyday Things}
notes:
  - {title: Books to read, body: "- The one about the lighthouse\n- Anything by the author {friend} mentioned\n- A short history of salt\n- Finish the long biography, or admit defeat"}
  - {title: Lentil soup, body: "Onion, carrot, red lentils, stock. More cumin than seems wise.\nSimmer until it gives up. Lemon at the end."}
  - {title: Films, body: "Liked: the western, the one with the bees.\nStill to see: [the silent comedy|the fable|the one about trains]."}
  - {title: Plants, body: "Fern: shade, damp, sulks when moved.\nRubber plant: ignore it.\nBasil: has never once survived."}
  - {title: Stretches, body: "Calves against the wall, hamstrings, then the one like a cat. Slowly, and keep breathing."}
  - {title: Words I like, body: "petrichor, gloaming, skerry, [susurrus|apricity|mizzle]"}
  - {title: Walks, body: "River path: flat, muddy after rain.\nReservoir: longer than it looks.\nWoods: best early. {friend} knows a short cut."}
  - {title: Flatbread, body: "Equal weights of flour and yoghurt, salt, baking powder. Very hot dry pan."}
  - {title: Quiz facts, body: "We always lose on rivers. Learn the long ones.\nAn octopus has three hearts."}
  - {title: Shelf, body: "Alcove is 82 cm wide at the bottom and 81 at the top. Of course it is."}
  - {title: Sketching, body: "Draw the gaps between things. Softer pencil. Stop sooner."}
files:
  - {path: Documents/Recipes/pancakes.txt, text: "Pancakes\n\n100 g flour, 2 eggs, 300 ml milk, salt.\nRest the batter. The first one always fails.\n"}
  - {path: Documents/Recipes/green sauce.md, text: "# Green sauce\n\nParsley, capers, garlic, oil, vinegar. Chop by hand.\n"}
  - {path: Documents/books read.csv, text: "Title,Stars\nThe Salt Road,4\nNine Winters,3\nA Keeper of Bees,5\nLow Tide,[2|3|4]\n"}
  - {path: Downloads/kettle manual.txt, text: "Fill to between the marks. Descale when the element looks furry. Do not immerse the base.\n"}
  - {path: Downloads/bird checklist.csv, text: "Bird,Seen\nWren,yes\nHeron,yes\nSwift,no\nOwl,[yes|no]\n"}
  - {path: Desktop/scratch.txt, text: "seven letters, 'ends badly': tragedy?\nask {friend} about the fern\n"}
  - {path: Documents/Hobbies/chess openings.md, text: "# Openings\n\nKnights before bishops. Castle early. Keep the queen.\n"}
  - {path: Documents/Hobbies/scarf pattern.txt, text: "Cast on 40. Knit two, purl two, until the wool or the patience ends.\n"}
  - {path: Downloads/river walk.txt, text: "From the old bridge keep the water on your left. Cross at the weir and come back through the orchard.\n"}
  - {path: Desktop/quiz team names.txt, text: "The Lost Rivers\nLes Quizérables\nThird Again\n"}
