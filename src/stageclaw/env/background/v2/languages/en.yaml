# Released: a changed word here changes worlds that tasks have pinned. See ../phrases.py for the notation.
given: Abigail Adil Alec Amara Anita Arjun Barney Beth Callum Carys Cecily Dana Darius Declan Edith Elliot Emeka Esther Farah Felix Fiona Gareth Gemma Hamish Harriet Hugo Imogen Isaac Jamal Joanna Keith Kirsten Lachlan Leila Lewis Mabel Malcolm Maya Nadia Neville Niamh Omar Oscar Paloma Percy Rhys Rosalind Ruben Sana Simone Tariq Thea Toby Una Vikram Wanda Wesley Yasmin Yusuf Zara
family: Abbott Acheson Adeyemi Bancroft Barlow Bhatt Blakely Cardew Chaudhry Corbett Dacre Delaney Eastwood Ellery Fairley Fenwick Gallagher Goddard Hadley Haworth Ibbotson Iqbal Jarvis Kaminski Kendrick Lacey Lockhart Maddox Mensah Nesbitt Novak Oakes Odell Pemberton Prentice Quayle Radley Rahman Sandhu Selwyn Tennant Thackeray Upton Vance Varga Wainwright Whitlock Yardley Yeo Zielinski
slots:
  town: Ashcombe|Brindlemere|Caldwick|Dunhollow|Elmstead|Farrowgate|Glenarrow|Harkfield|Ivybridge|Kestrel Bay|Larchmont|Millhaven|Northwold|Otterby|Pennyford|Quarrendon|Redmarsh|Saltcote|Thornley|Ullswick|Wexcombe|Yarrowdale|Alder Cross|Birchover|Cold Harbour|Foxhill|Greyling|Heronsgate|Stonewell|Westerly
  book: The [Salt|Glass|Winter|Paper|Copper|Silent|Northern|Borrowed|Painted|Crooked] [Orchard|Harbour|Cartographer|Tide|Staircase|Ferryman|Almanac|Meadow|Lantern|Island]
  dish: lentil soup|lemon cake|mushroom risotto|onion tart|chickpea curry|soda bread|plum crumble|fish pie|aubergine stew|potato salad|banana loaf|tomato chutney|pumpkin soup|spinach pie|ginger cake|bean chilli|rice pudding|flatbread|leek gratin|apple strudel
  plant: rosemary|lavender|rhubarb|jasmine|basil|clematis|mint|honeysuckle|sage|wisteria|thyme|fennel|ivy|bamboo|heather
  bird: heron|kingfisher|woodpecker|kestrel|goldfinch|cormorant|wren|barn owl|jay|buzzard|nuthatch|swift
  thing: umbrella|scarf|water bottle|notebook|phone charger|blue mug|cap|fountain pen|lunch box|bike light|cardigan|tote bag
  goods: wool socks|coffee beans|light bulbs|tea towels|seed packets|pencils|olive oil|batteries|hand soap|picture hooks|candles|shoelaces|green tea|clothes pegs|postcards|plant pots|dark chocolate|bicycle oil
  topic: photography|local history|bread baking|astronomy|birdwatching|chess|pottery|jazz|cycling|gardening|old maps|calligraphy|hill walking|woodwork|silent film
  work: working life
  medium: podcast|documentary|feature|talk|radio programme|lecture|short film
  sight: old mill|market hall|lighthouse|botanic garden|castle|footbridge|clock tower|boathouse|open-air pool|small museum
  praise: lovely|excellent|better than I expected|a real treat|very good indeed|quite something
shops: ["{family} & {family2}", "{town} [Stores|Supplies|Trading|Pantry]", "{family}'s of {town}"]
papers: ["{town} [Courier|Notes|Observer|Post]", "The {family} Letter", "{town} [Library|Society|Friends]"]
shop_boxes: orders shop hello receipts
paper_boxes: news editor hello letters
greeting: "[Hi {you},|Hello {you},|{you},|Dear {you},|Hi {you},]"
closing: "[Best,|All the best,|Take care,|Best wishes,|Regards,|Warmly,]\n{me}"
formal_greeting: "[Hello {you},|Dear {you},|Hello,]"
formal_closing: "[Kind regards,|Best wishes,|With thanks,]\n{org}"
reply: "Re: "
decimal: "."
money_words: receipt invoice expense spent spend purchase order refund budget reimburs bill subscription
newsletter_words: newsletter unsubscribe
threads:
  - |
    [{book}|Finished {book}|About {book}|That novel, {book}]
    I [finally|have just] finished {book}[| last night| on the train]. The first {big} pages are slow, and after that I could not put it down. I did not see the ending coming at all. It is the best thing I have read in a good while.
    [I had the same experience with it|I liked it too, though less than you did]. The chapters about the sister stayed with me longest. I gather the earlier books are quite different.
    They are, and not as good. This is the one to keep.
  - |
    [Recipe for {dish}|The {dish}|That {dish}|{friend}'s {dish}]
    I tried {friend}'s recipe for {dish} and it was {praise}. The trick seems to be a low heat and leaving it alone. I used about half the salt and nobody noticed. There was none left by the evening.
    Mine [never comes out like that|is always a bit flat], so that is good to know. I suspect I am too impatient. My grandmother made it without weighing anything.
    Patience is most of it. The first two I made were not fit to be seen.
  - |
    [Back from {town}|{town}|A day in {town}|The {sight} at {town}]
    We had a day in {town} and it was {praise}. The {sight} has been done up since I was last there. It rained for about an hour, which we spent in a bakery. I had forgotten how steep the streets are.
    I have not been to {town} for {n} years. Glad to hear the {sight} is still standing. We used to go every summer when I was small.
    It has hardly changed otherwise. Even the bakery has the same sign.
  - |
    [Your {thing}|Found: one {thing}|The missing {thing}|{thing} mystery solved]
    The {thing} turned up [behind a radiator|under a pile of coats|in the wrong bag] and is back with its owner. It had been there for weeks, apparently. So that is one mystery fewer. I had quite given up on it.
    [Well found|Good detective work]. Those things have a life of their own. I once lost mine for a whole winter.
    It happens to the best of us.
  - |
    [A good {medium} on {topic}|{topic}: a {medium}|That {medium} about {topic}|More on {topic}]
    I came across a {medium} on {topic} and thought of you. It takes a while to get going, but the second half is {praise}. There is a nice part on how people managed a century ago. I knew almost none of it.
    I know the one, and I enjoyed it. It is rare to hear {topic} explained without any showing off. The part about beginners rang very true.
    That was my favourite part as well.
  - |
    [A {bird}!|{bird} near {town}|Saw a {bird}|This morning's {bird}]
    I saw a {bird} [by the river|on the edge of the woods|from the bus] near {town}. It sat still for a full minute and left as soon as I reached for my phone. The photo is a grey smudge. You will have to take my word for it.
    [I believe you|How lucky]. I have only ever seen one, and that was years ago. All we get here is pigeons.
    I shall treasure the smudge.
  - |
    [The {plant} lives|News of the {plant}|{plant} update|{friend}'s {plant}]
    The {plant} that {friend} gave me has survived after all. There are {n} new shoots on it. Moving it away from the window seems to have done it. I had been watering it far too much.
    [Good for it|That is cheering]. They mostly do better when ignored. Mine has taken over a whole corner.
    Neglect it is, then.
  - |
    [Thoughts on {work}|{work}, then and now|An old {medium} on {work}|{friend} on {work}]
    {friend} passed on an old {medium} about {work}, and it made me smile. Half of what it predicted never happened. The other half is so ordinary now that nobody mentions it. The complaints have not changed by a word.
    I remember people talking like that. It makes me wonder which of our own certainties will look silly. Most of them, I expect.
    Most of them, yes. It is oddly comforting.
  - |
    [Photos from {town}|{town} pictures|Old photos of {town}|{friend}'s photos of {town}]
    I have been going through {friend}'s photos of {town}. There is a wonderful one of the {sight} in fog. About {big} others are of the same dog. It was a pleasant way to lose an evening.
    The fog one is my favourite too. {friend} has a good eye. The dog clearly knew it was being admired.
    It has the look of a professional.
  - |
    [Hello from {friend}|Ran into {friend}|{friend} says hello|Met {friend} in {town}]
    I ran into {friend} in {town}, who sends good wishes. We stood talking in the street for half an hour. The latest enthusiasm is {topic}. It seems to agree with them.
    How nice. It must be {n} years since we last spoke. There was always some new enthusiasm.
    Some things never change, happily.
  - |
    [Thank you for the {goods}|The {goods}|{goods}, with thanks]
    Thank you for the tip about the {goods}. The little shop in {town} had exactly the right sort. The owner talked for ages, and I did not mind at all. I would never have found the place alone.
    [My pleasure|Glad it helped]. That shop has not changed in {big} years. I never come out with only one thing.
    Nor did I, as it turned out.
  - |
    [The walk round {town}|{town} on foot|Sore feet after {town}|Walked to the {sight}]
    We did the long walk round {town} in the end. It took {n} hours, counting the wrong turn at the {sight}. The view from the top was {praise}. My knees have since made their opinion known.
    Everyone takes that wrong turn. The signpost has pointed at a hedge for as long as I can remember. Well done for getting up there.
    That makes me feel a good deal better.
  - |
    [Crossword|That crossword clue|{n} across|{big} down, at last]
    The crossword clue came to me at last, in the middle of the night. It was an anagram all along. I had been staring at it for {n} days. I feel both clever and foolish.
    It is always an anagram. I gave up on that corner altogether. The setter must be a very patient sort of person.
    Or a very cruel one.
  - |
    [The concert in {town}|Music at the {sight}|{friend}'s concert|{town} choir]
    The concert in {town} was {praise}. {friend} had a short solo and sang it beautifully. The room was freezing, so everyone clapped with great energy. They did {n} pieces I had never heard.
    I am so glad it went well. {friend} had been practising for months. That room is cold even in summer.
    I kept my coat on throughout.
  - |
    [The film of {book}|{book} on screen|Saw {book}]
    I saw the film of {book} and am still not sure what I think. It looks wonderful. They have cut the whole middle and added a horse. The music does a lot of the work.
    I rather liked the horse. It is best treated as a different story with the same name. {friend} slept through most of it.
    That may have been the wisest approach.
  - |
    [First attempt at {topic}|Trying {topic}|{topic}, week {n}|A beginner at {topic}]
    I have been having a go at {topic}, with mixed results. It is much harder than it looks. Still, an hour goes by like five minutes. It is nice to be bad at something that does not matter.
    That is the right spirit. Everybody is hopeless for the first year. I still have my early efforts somewhere, well hidden.
    Mine will be joining them.
  - |
    [{friend}'s new dog|A puppy in {town}|{friend}'s cat|Animal news from {friend}]
    {friend}'s new pet has settled in and now runs the household. So far it has eaten one {thing} and part of a sofa. Nobody seems able to be cross with it. It sleeps {big} minutes in every hour.
    I heard about the sofa. {friend} always said that no animal would be allowed on the furniture. So much for that.
    The rule lasted one afternoon, I am told.
  - |
    [What weather|The storm over {town}|Fog in {town}|Rainbow over the {sight}]
    We had the most extraordinary sky over {town}. It went from black to gold in ten minutes. People came out of the shops just to look. Then it poured, of course.
    We only got the pouring part here. I was soaked between the door and the gate. The garden was grateful, at least.
    Every cloud, as they say.
  - |
    [Quiz result|The quiz in {town}|We came nowhere|Quiz: {big} points]
    Our quiz team managed {big} points, which was not enough. We were saved from last place by a round on {topic}. {friend} knew every river in Europe and nothing else. A good evening all the same.
    That is a respectable defeat. There is always one person who knows the rivers. I am only any use on old television.
    We could have done with that.
  - |
    [Clearing the loft|Found in a box|A postcard from {town}|Things in the cupboard]
    While clearing a cupboard I found a postcard from {town} that I never sent. It has the {sight} on the front. I seem to have got as far as writing the address. The rest of the box was cables for things I no longer own.
    Everyone has that box of cables. I like the idea of a postcard taking {big} years. The news on it would have been the same anyway.
    Weather fine, food good, no doubt.
  - |
    [A word I learnt|Word of the day|The name {town}|Where {town} got its name]
    I learnt that the name {town} has nothing to do with what it sounds like. It comes from a clerk's spelling mistake on an old map. The people there simply gave in. I have been telling everyone.
    I am delighted to know this. Half the map must be mistakes that stuck. It gives hope to all bad spellers.
    My thought exactly.
  - |
    [Congratulations to {friend}|{friend}'s good news|{friend} did it|{friend} ran in {town}]
    {friend} finished the {town} fun run and is very pleased. It was uphill most of the way, by all accounts. There was a medal the size of a saucer. I gather it was worn to breakfast.
    Quite right too. I remember when a flight of stairs was the limit. It puts the rest of us to shame.
    I felt tired just hearing about it.
asides:
  - In other news, I have started {book}. It is too early to say, but the opening is promising.
  - "[All is well here|Things are quiet here]. The {plant} is thriving and the neighbours have finally finished their roof."
  - I made {dish} for the first time in years. It was not quite as I remembered, but it disappeared quickly enough.
  - "{friend} has taken up {topic}, by the way, and talks of nothing else. It is rather infectious."
  - We passed through {town} not long ago. The {sight} was covered in scaffolding, but the square looked cheerful.
  - There has been a {bird} about lately. I hear it far more often than I see it.
  - I heard a {medium} on {work} the other day. Nothing new in it, though it was nicely put.
  - I have been walking more and looking at my phone less. I cannot claim to be a better person yet.
  - The café on the corner has changed hands again. The coffee is better and the chairs are worse.
  - My {thing} has now been lost and found {n} times. I am starting to think it enjoys the outings.
  - I spent a wet afternoon sorting books by colour. It looks splendid and I can find nothing.
  - "{friend} lent me a book on {topic}. It is mostly pictures, which suits me very well."
  - The radio played a song I had not heard since school. I still knew every word, to my alarm.
  - Someone down the road is learning the trumpet. There has been progress, of a kind.
stories:
  - "[A new roof for the {sight}|The {sight} at {town}, restored]: Work on the {sight} at {town} is finished after {n} years. Volunteers did most of the painting. A bottle with a builder's note was found in one of the walls."
  - "[The {bird} is back|A good year for the {bird}]: Watchers near {town} counted {big} sightings of the {bird} this season. That is the most since records began. Cleaner water is thought to be the reason."
  - "[In praise of {dish}|{dish}, three ways]: Every family makes {dish} differently, and each is sure that it is right. We tried {n} versions sent in by readers. The plainest won."
  - "[We read {book}|Review of {book}]: {book} is a quiet novel about leaving home and coming back. Our reviewer found it slow, then gripping. The last chapter divided the office."
  - "[A life in {topic}|{friend} on {topic}]: {friend} came to {topic} by accident {big} years ago. We talked about early failures and favourite tools. The best lessons, it seems, came from watching others."
  - "[Growing {plant}|The secret of {plant}]: {plant} is more forgiving than its reputation suggests. Most losses come from too much water. One reader's has lived in the same pot for {n} years."
  - "[A short history of {work}|How {work} has changed]: We look back at {big} years of {work} through the eyes of {n} people. The tools have changed beyond recognition. The satisfactions are much the same."
  - "[An afternoon in {town}|{town} by the back streets]: {town} is best seen slowly. Our writer started at the {sight} and got happily lost. The oldest house turned out to be behind the bus station."
  - "[Five myths about {topic}|What beginners get wrong about {topic}]: Much of what is said about {topic} is folklore. Costly equipment matters less than people think. Regular practice matters a good deal more."
  - "[From the {town} archive|{town} in old photographs]: A box of glass negatives has been given to the {town} archive. They show the {sight} being built. Several of the faces have already been named by grandchildren."
  - "[Readers on {topic}|Your letters about {topic}]: Our piece on {topic} brought {big} letters. Most were kind, and two corrected our spelling. One came with a drawing, which is now on our wall."
  - "[The night sky over {town}|Meteors above {town}]: Clear weather gave {town} a fine show of meteors. One family counted {big} before the cocoa ran out. The best views were from the fields behind the {sight}."
notices:
  - "[A new look for {org}|Our new logo]: We have freshened up our logo and colours. The old ones had served for {big} years. It is the same team behind them."
  - "[Our team ran in {town}|{org} at the {town} fun run]: {n} of our colleagues took part in the {town} fun run. All of them finished, some more gracefully than others. We are grateful to everyone who cheered."
  - "[Bees at {org}|Our rooftop garden]: Our roof now has {n} beehives and a bed of {plant}. The bees have settled in well. The first honey went to the staff kitchen."
  - "[Our photo competition|The winning photo of {town}]: This year's staff photo competition was won by a picture of the {sight} at {town}. There were {big} entries. It now hangs in our entrance."
  - "[Thank you from {org}|A word of thanks]: Thank you to everyone who took our survey earlier in the year. We read every comment. The kind ones have been pinned up in the kitchen."
  - "[Trees for {town}|We planted {big} trees]: Our staff spent a day planting {big} trees near {town}. It rained from start to finish. The saplings, at least, were delighted."
  - "[From our archive|{org}, looking back]: While tidying a storeroom we found an album from our early days. The furniture has changed more than the smiles. A few pages are now on our website."
  - "[Meet {friend}|Behind the scenes with {friend}]: In our series on the people behind the scenes we talk to {friend}. Outside work, {friend}'s great love is {topic}. The office has also come to rely on a famous {dish}."
  - "[Our website is easier to read|A tidier website]: Our website now has larger type and clearer pictures. It also works better on small screens. Everything is where it was."
  - "[Our book shelf|What {org} is reading]: Our staff book swap has passed {big} titles. The most borrowed is {book}. Nobody has yet owned up to the cookery books."
  - "[A visit from {town} school|Young visitors at {org}]: A class from {town} came to see what we do all day. They had {big} questions, mostly about lunch. Their drawings now brighten our corridor."
  - "[A mural for our wall|A {bird} on our wall]: A local artist has painted a large {bird} on our back wall. It took {n} days and a very tall ladder. Passers-by seem to approve."
footer: "[This message is for information only.|You receive this because you are on the mailing list of {org}.|Thank you for reading.]"
receipts:
  - "[Your receipt from {org}|Receipt {ref}|Thanks for your order of {goods}]: We have received {amount} for {goods}, order {ref}. It is paid in full. Thank you for shopping with us."
  - "[Delivered, {goods}|Order {ref} has arrived|Your {goods} from {org}]: Your order of {goods} has been delivered. Its number was {ref}. The packaging can go in with your paper recycling."
attached: "[I attach something I enjoyed.|The attachment is just for interest.|Attached, for the curious.]"
formal_attached: "[A little reading is attached.|The attachment is for interest only.]"
documents:
  - "Reading list: {book}|{book2}|A history of {town}"
  - "Walks near {town}: The {sight} and back|Along the river to {town2}|The ridge path"
  - "Birds seen at {town}: {bird}|{bird2}"
  - "Favourite dishes: {dish}|{dish2}"
  - "Plants that did well: {plant}|{plant2}"
chat:
  - "Saw a {bird} on the way in.|[Lucky you.|All I saw was a traffic jam.]"
  - "{friend}'s {dish} was {praise}.|[Agreed, I had seconds.|It was gone before I got there.]"
  - "Just finished {book}. What an ending.|[No spoilers, I am halfway.|I thought about it for days.]"
  - "The {thing} has been reunited with its owner.|[A happy ending.|That makes a change.]"
  - "Good {medium} on {topic} last night.|[I caught the end of it.|{friend} said the same.]"
  - "Back from {town}. The {sight} is worth the climb.|[Welcome back.|I have always meant to go.]"
  - "The {plant} by the window has a new leaf.|[Against all odds.|It thrives on neglect.]"
  - "That sky this morning was something else.|[I nearly walked into a lamp post.|Missed it, as usual.]"
  - "Read an old piece on {work}. Nothing changes.|[Only the fonts.|Comforting, in a way.]"
  - "Crossword done in {big} minutes, a personal best.|[Show-off.|I am still on the first clue.]"
events: "Coffee with {friend}|Walk to the {sight}|Call with {friend}|Reading: {topic}|Lunch with {friend}@13|Talk on {topic}|Library|Swim|Market in {town}|Film: {book}@19|Reading up on {work}|Cook {dish}@19|Haircut|Concert in {town}@20"
reminders: "Repot the {plant}|Try making {dish}|Borrow {book}|Look for the {thing}|Get {goods}|Sort the photos from {town}|Find that {medium} on {topic}|Water the {plant}"
notes:
  - "Books I liked: {book}, for the setting. {book2}, although it is too long."
  - "Notes on {topic}: Slower is better. {friend} says that the first year is the hardest."
  - "Day out in {town}: The {sight} was {praise}. Good bakery behind the square."
  - "Making {dish}: Low heat, less salt than it says. Better the day after."
  - "Garden diary: The {plant} likes the shade. The {plant2} did not survive the wind."
  - "Thoughts on {work}: From a {medium}. Most good ideas are old ones, explained better."
  - "Birds near {town}: One {bird}, quite close. Possibly a {bird2}."
