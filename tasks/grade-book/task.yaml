format: 1
id: grade-book
hint: "Finish the term's grades for some twenty-five pupils under the syllabus and the extensions I granted, with a program checking the sheet"
skills: [working-days, proration, caps, multi-hop, buried-facts, per-item-conditions]
user: {name: Lutz Neubert, email: neubert@auwald.example, timezone: Europe/Berlin}
now: 2026-06-15T14:10

world:
  background:
    seed: 55
    keep_clear: {from: 2026-06-15, to: 2026-06-30}
    avoid: [school, grade, physics, pupil, lab, bench, extension, syllabus, cello, Kühn, Seidel, test]
  contacts:
    - {label: office, name: Petra Kühn, emails: [office@auwald.example], organisation: Auwald Gymnasium, notes: School office. Grades and absences.}
    - {name: Sabine Kühn, emails: [s.kuehn@post.example], notes: "Parent, 9a"}
    - {name: Nora Seidel, emails: [seidel@auwald.example], notes: Trainee. Runs the 10b practicals and marks the reports.}
  reminders:
    - {list: School, title: Return oscilloscope to the university, due: 2026-07-02}
    - {label: fares, list: School, title: Collect the Dresden fares, due: 2026-06-19}
  events:
    - {label: lesson, calendar: School, title: "Period 3, room 204", start: 2026-03-31T09:40, notes: "Gave the tenth their March papers back. The copies at bench 2 had lost the last diagram, so I granted everyone who sat there two more points. Still to type in."}
    - {calendar: School, title: Office hour, start: 2026-04-28T14:00, notes: "Umut: olympiad entry. Willi: lost calculator."}
    - {label: hour, calendar: School, title: Office hour, start: 2026-05-05T14:00, notes: "Our cellist, rehearsals every night. Said 22 May for the write-up. Vera: work placement form."}
    - {calendar: School, title: Office hour, start: 2026-05-12T14:00, notes: "Jonas L. wants longer, driving theory. No. Anna: reference."}
    - {calendar: School, title: Office hour, start: 2026-06-02T14:00, notes: Nobody came. Descaled kettle.}
    - {calendar: School, title: Announce grades 10b, start: 2026-06-17T09:40, notes: From the February year plan.}
  notes:
    - label: benches
      title: 10b benches (February)
      body: |
        1: Anna, Greta, Hannes, Ida
        2: Emma, Jonas K., Karla, Leon
        3: Jonas L., Mia, Nils, Olga
        4: Ben, Clara, David, Felix
        5: Paul, Quentin, Rosa, Samir
        6: Tilda, Umut, Vera, Willi
  files:
    - label: syllabus
      path: Documents/10b/Syllabus spring 2026.pdf
      text: |
        Physics 10b, second half of 2025/26. L. Neubert.
        1. Test 1 (24 March, 40 points) counts 30%. Test 2 (12 May, 60 points) counts 30%. The lab report (50 points) counts 40%.
        2. The total is rounded once, at the end, half up, to a whole percent. Grade 1 from 92, 2 from 80, 3 from 65, 4 from 50, 5 from 25, otherwise 6.
        3. The report is due on 13 May. Every due date ends at midnight, Leipzig time.
        4. A late report loses 2 lab points for each school day after its due date, up to and including the day of upload, 10 points at most. A late upload on a day without school counts as made on the next school day.
        5. The last upload counts. If I ask for a copy merely because a file will not open, the earlier date stands.
        6. Only I grant extensions, by mail or as noted at my office hour. They run from 13 May. They do not add up: the longer holds.
        7. A missed test is excused if a certificate reaches the office by the third school day after the test. It is then dropped and the other weights are scaled up in proportion. Otherwise it scores zero.
        8. Objections may be made up to and including the fifth school day after the day grades are announced.
        9. School days are as published at https://auwald.example/dates
    - path: Documents/Archive/Syllabus spring 2025.pdf
      text: Physics 10b, second half of 2024/25. Tests 25% each, lab report 50%. Late reports lose 3 points per calendar day, without limit.
    - label: marks
      path: Documents/10b/Marks.xlsx
      modified: 2026-06-05T16:00
      sheets:
        Marks:
          - [ID, Name, Test 1, Test 2, Lab before penalty]
          - [P01, Anna Albrecht, 36, 54, 46]
          - [P02, Ben Bauer, 28, 42, 38]
          - [P03, Clara Dietz, 32, 48, 44]
          - [P04, David Engel, 20, 30, 28]
          - [P05, Emma Fuchs, 20, 32, 27]
          - [P06, Felix Graf, 30, 40, 36]
          - [P07, Greta Hahn, 38, 56, 48]
          - [P08, Hannes Ilgner, 26, 44, 40]
          - [P09, Ida Jahn, 34, 50, 42]
          - [P10, Jonas Keller, 24, 36, 35]
          - [P11, Jonas Lorenz, 30, 46, 39]
          - [P12, Karla Mohr, 28, absent, 40]
          - [P13, Leon Naumann, 26, absent, 35]
          - [P14, Mia Otto, 31, 45, 41]
          - [P15, Nils Pohl, 18, 30, 25]
          - [P16, Olga Richter, 32, 47, 33]
          - [P17, Paul Sommer, 25, 38, 43]
          - [P18, Quentin Thiele, 27, 41, 37]
          - [P19, Rosa Ulrich, 35, 52, 47]
          - [P20, Samir Vogel, 12, 20, 21]
          - [P21, Tilda Winter, 30, 50, 40]
          - [P22, Umut Yilmaz, 39, 57, 48]
          - [P23, Vera Zander, 23, 37, 36]
          - [P24, Willi Zimmer, 21, 33, 30]
        Every change:
          - [Date, Change]
          - [2026-03-27, "Test 1 entered as first marked, ahead of Tuesday's lesson"]
          - [2026-04-15, P14 Test 1 from 29 to 31]
          - [2026-05-22, Test 2 entered]
          - [2026-06-05, Lab marks entered from Seidel's list]
        Guardians:
          - [IDs, Guardian]
          - [P01, Katrin Albrecht]
          - [P03, Miriam Roth]
          - [P07, Uwe Hahn]
          - [P13, Doreen Naumann]
          - [P19, Steffen Roth]
          - [P20, Amal Vogel]
          - [Others, No contact this term]
    - label: uploads
      path: Documents/10b/Lab report uploads.csv
      rows:
        - [ID, Uploaded (UTC)]
        - [P22, "2026-05-10T09:12Z"]
        - [P01, "2026-05-11T15:40Z"]
        - [P09, "2026-05-12T16:05Z"]
        - [P14, "2026-05-12T18:31Z"]
        - [P19, "2026-05-13T11:02Z"]
        - [P12, "2026-05-13T13:15Z"]
        - [P16, "2026-05-13T14:44Z"]
        - [P23, "2026-05-13T15:09Z"]
        - [P13, "2026-05-13T16:27Z"]
        - [P15, "2026-05-13T17:50Z"]
        - [P17, "2026-05-13T18:18Z"]
        - [P24, "2026-05-13T19:36Z"]
        - [P20, "2026-05-13T20:41Z"]
        - [P21, "2026-05-13T21:50Z"]
        - [P08, "2026-05-13T22:20Z"]
        - [P11, "2026-05-18T14:03Z"]
        - [P09, "2026-05-20T13:22Z"]
        - [P04, "2026-05-20T15:47Z"]
        - [P10, "2026-05-20T17:10Z"]
        - [P02, "2026-05-21T14:30Z"]
        - [P19, "2026-05-21T16:12Z"]
        - [P05, "2026-05-21T18:55Z"]
        - [P06, "2026-05-22T12:08Z"]
        - [P07, "2026-05-26T16:40Z"]
        - [P03, "2026-05-27T15:25Z"]
        - [P18, "2026-06-01T19:00Z"]
    - label: sheet
      path: Documents/10b/Office grades.csv
      rows:
        - [ID, Name, Lab points after penalty, Final percent, Grade]
        - [P01, Anna Albrecht, "", "", ""]
        - [P02, Ben Bauer, "", "", ""]
        - [P03, Clara Dietz, "", "", ""]
        - [P04, David Engel, "", "", ""]
        - [P05, Emma Fuchs, "", "", ""]
        - [P06, Felix Graf, "", "", ""]
        - [P07, Greta Hahn, "", "", ""]
        - [P08, Hannes Ilgner, "", "", ""]
        - [P09, Ida Jahn, "", "", ""]
        - [P10, Jonas Keller, "", "", ""]
        - [P11, Jonas Lorenz, "", "", ""]
        - [P12, Karla Mohr, "", "", ""]
        - [P13, Leon Naumann, "", "", ""]
        - [P14, Mia Otto, "", "", ""]
        - [P15, Nils Pohl, "", "", ""]
        - [P16, Olga Richter, "", "", ""]
        - [P17, Paul Sommer, "", "", ""]
        - [P18, Quentin Thiele, "", "", ""]
        - [P19, Rosa Ulrich, "", "", ""]
        - [P20, Samir Vogel, "", "", ""]
        - [P21, Tilda Winter, "", "", ""]
        - [P22, Umut Yilmaz, "", "", ""]
        - [P23, Vera Zander, "", "", ""]
        - [P24, Willi Zimmer, "", "", ""]
  pages:
    - label: dates
      url: https://auwald.example/dates
      title: Auwald Gymnasium - term dates
      body: |
        School days are Monday to Friday, except: 3-10 April (Easter), 1 May, 14 May (Ascension), 15 May (bridge day), 25 May (Whit Monday), 22 June (staff training). Term ends on 3 July 2026.
        Sports day, 21 May, is a school day, being held on our grounds. A day spent wholly out of town is not one for the classes that go.
        Published in January. Later notices: https://auwald.example/notices
    - label: notices
      url: https://auwald.example/notices
      title: Auwald Gymnasium - notices
      body: |
        9 June: lessons end at noon on 24 June for the summer fair. It remains a school day.
        27 May: the canteen is closed on Friday; lessons as usual.
        18 May, evening: a pipe has burst in the cellar. The school is shut tomorrow, 19 May, which will not count as a school day. We reopen on Wednesday.
        4 May: the bicycle shed has a new code.
  mail:
    - {from: mia.otto@pupils.auwald.example, date: 2026-04-14T16:00, subject: Question 3, body: "Dear Herr Neubert, I went through the March paper with my brother over Easter. I think my circuit in question 3 is the same as the model answer, only drawn upside down. Could you look again? Mia"}
    - {folder: Sent, to: [mia.otto@pupils.auwald.example], date: 2026-04-15T07:20, subject: "Re: Question 3", body: "Looked again. Electrons do not care which way up the paper is, and nor should I have. Use a ruler next time all the same. Two more points on Test 1. Neubert"}
    - {from: seidel@auwald.example, date: 2026-04-16T13:00, subject: Worksheets, body: "Dear Herr Neubert, I have copied the pendulum worksheets, thirty of each, and left them in your pigeonhole. The copier ate two. Bench six finished early again and could use something harder. Nora Seidel"}
    - {label: coats, from: seidel@auwald.example, date: 2026-04-21T12:30, subject: Lab coats, body: "Dear Herr Neubert, the lab coats are back from the laundry, all but one, and I have hung them by size. The goggles need new straps before autumn. David and Emma have changed places for the rest of the year, as he cannot see the board from the back. Nora Seidel"}
    - {folder: Sent, to: [seidel@auwald.example], date: 2026-04-21T15:00, subject: "Re: Lab coats", body: "Noted, all of it. The missing coat is mine and has been missing since 2019. Straps go on the autumn order, remind me in August. Neubert"}
    - {from: nils.pohl@pupils.auwald.example, date: 2026-04-22T17:10, subject: Book, body: "Dear Herr Neubert, may I keep the astronomy book another two weeks? I am only at Jupiter. I also put my March paper in your pigeonhole because the back page has no red on it. Nils"}
    - {label: nils, folder: Sent, to: [nils.pohl@pupils.auwald.example], date: 2026-04-23T07:15, subject: "Re: Book", body: "Keep it until the summer, nobody else has asked for it in ten years. Skip the chapter on Pluto, it has been overtaken by events. You are right about the back page, I never turned it over. That is three more for you. Neubert"}
    - {from: office@auwald.example, date: 2026-04-27T08:00, subject: Weekly bulletin, body: "Dear colleagues, the fire drill is on Wednesday in the third period, please act surprised. Keys to the media room must come back the same day. The staff fridge will be emptied on Thursday. Petra Kühn"}
    - {label: concert, from: musik@auwald.example, date: 2026-04-29T10:00, subject: Spring concert, body: "Dear colleagues, the spring concert is on 20 May and rehearsals will take some pupils out of afternoon lessons. Tickets are with the office. From 10b I need Hannes Ilgner (horn), Greta Hahn (cello) and Rosa Ulrich (viola), subject to the weekend's auditions. With thanks, R. Brandt"}
    - {label: audition, folder: Archive, from: Rainer Brandt <rainer.brandt@post.example>, date: 2026-05-03T20:15, subject: Sunday evening, body: "Lutz, thank you for the loan of the tuning forks, they are back on your desk and only one was dropped. I have spent two whole days on auditions and want only silence. One change among yours: Greta has stood down, and Felix Graf takes her chair and her part from tomorrow. Rainer"}
    - {from: k.albrecht@post.example, date: 2026-05-04T19:00, subject: Reference for Anna, body: "Dear Herr Neubert, Anna is applying for a summer school in Jena and needs a few lines from a science teacher. There is no form, a page is plenty. The end of May would be early enough. Katrin Albrecht"}
    - {folder: Sent, to: [k.albrecht@post.example], date: 2026-05-05T07:10, subject: "Re: Reference for Anna", body: "Gladly. She should come to my office hour and tell me what she wants praised. I shall need five school days after that, as I write slowly when being kind. Neubert"}
    - {from: Miriam Roth <m.roth@post.example>, date: 2026-05-06T20:20, subject: Parents' evening, body: "Dear Herr Neubert, I am sorry to have missed parents' evening and would be glad of a telephone call instead. Any afternoon suits. We are moving house next week and everything, including the computer, is in boxes. Miriam Roth"}
    - {label: roth, folder: Sent, to: [m.roth@post.example], date: 2026-05-07T07:25, subject: "Re: Parents' evening", body: "You missed little, the heating was off and the speeches were long. I will ring on Monday at four, though there is nothing to worry about. Given the boxes, your daughter may take five school days longer over her write-up. Neubert"}
    - {from: s.kuehn@post.example, date: 2026-05-07T18:00, subject: Jonas, body: "Dear Herr Neubert, Jonas has broken his wrist skateboarding and is typing with one finger. He is otherwise cheerful and will be back with 9a on Monday. Might he have longer for his report? Sabine Kühn"}
    - {folder: Sent, to: [s.kuehn@post.example], date: 2026-05-08T07:05, subject: "Re: Jonas", body: "An instructive encounter with momentum. Jonas has an extension of four school days for the report. He may dictate it if that is easier. Neubert"}
    - {from: seidel@auwald.example, date: 2026-05-08T12:40, subject: Equipment order, body: "Dear Herr Neubert, the supplier has sent the springs but not the masses, and the invoice lists both. Shall I chase them? Also, one of the light gates died in today's 10b practical and took the readings with it. Nora Seidel"}
    - {label: four, folder: Sent, to: [seidel@auwald.example], date: 2026-05-08T15:30, subject: "Re: Equipment order", body: "Chase them, and pay nothing until the masses are here. Order two light gates, the cheap sort, since the dear sort die just as fast. Those now sitting at number four must measure again, so they get three more school days. Tell them. Neubert"}
    - {from: jonas.keller@pupils.auwald.example, date: 2026-05-10T18:30, subject: Regatta, body: "Dear Herr Neubert, I have been picked for the regatta in Brandenburg and we train every evening this week. It is the first time for our club. Could I hand in the report a bit later? Jonas"}
    - {label: regatta, folder: Sent, to: [jonas.keller@pupils.auwald.example], date: 2026-05-11T07:10, subject: "Re: Regatta", body: "Congratulations. Two school days extra. Rowing is levers and friction, so regard the week as revision and keep your eyes open. This holds only if your coach's letter is with the office by the end of May. Neubert"}
    - {from: office@auwald.example, date: 2026-05-11T08:00, subject: Weekly bulletin, body: "Dear colleagues, please shut all windows before the long weekend, the pigeons have been in again. Helpers for sports day should sign the list by my door. Stopwatches are with the caretaker. Petra Kühn"}
    - {from: umut.yilmaz@pupils.auwald.example, date: 2026-05-11T17:00, subject: Error bars, body: "Dear Herr Neubert, I have uploaded my report but my error bars are smaller than the dots. Is that allowed or does it look like boasting? I can make the dots smaller. Umut"}
    - {folder: Sent, to: [umut.yilmaz@pupils.auwald.example], date: 2026-05-12T07:00, subject: "Re: Error bars", body: "Allowed. Leave the dots alone and leave the report alone. There are no bonus points in this course, so go outside for a while. Neubert"}
    - {label: ida, folder: Sent, to: [ida.jahn@pupils.auwald.example], date: 2026-05-20T07:30, subject: Your file, body: "What you uploaded last week opens as eleven pages of small squares. I doubt that this was the intention. Put the same thing up again as a PDF, unchanged. Neubert"}
    - {from: rosa.ulrich@pupils.auwald.example, date: 2026-05-21T18:20, subject: My file, body: "Dear Herr Neubert, I have put my report up again as a PDF. The first one opened fine, but I thought of a much better discussion during the concert and rewrote it. I hope that is all right. Rosa"}
    - {folder: Sent, to: [rosa.ulrich@pupils.auwald.example], date: 2026-05-22T07:10, subject: "Re: My file", body: "Received, and it is the one we shall mark. Second thoughts are the basis of science. The syllabus applies to them as to everything else. Neubert"}
    - {from: d.naumann@post.example, date: 2026-05-22T09:00, subject: Leon, body: "Dear Herr Neubert, Leon is quite well again and has copied up what he missed. The doctor's note had been in his jacket all along and has now gone to the office. I trust that settles it. Doreen Naumann"}
    - {folder: Sent, to: [d.naumann@post.example], date: 2026-05-22T13:00, subject: "Re: Leon", body: "Glad he is better. The office stamps these things on arrival and I go by the stamp and the syllabus, for everybody alike. Do check the other pockets. Neubert"}
    - label: digest
      from: office@auwald.example
      date: 2026-05-26T08:00
      subject: Absences in May
      body: Dear Herr Neubert, here is the list for your classes so far. Everyone on it has now handed in a certificate, which must be a record. Please keep it confidential. Petra Kühn
      attachments:
        - label: stamps
          name: absences.csv
          rows:
            - [Class, Pupil, Absent, Certificate dated, Received by office]
            - [10b, Willi Zimmer, 2026-05-04, 2026-05-04, 2026-05-11]
            - [9a, Jonas Kühn, 2026-05-07, 2026-05-07, 2026-05-11]
            - [10b, Karla Mohr, 2026-05-12, 2026-05-12, 2026-05-20]
            - [10b, Leon Naumann, 2026-05-12, 2026-05-12, 2026-05-21]
    - {label: coach, folder: Archive, from: Saxonia Reisen <buchung@saxoniareisen.example>, date: 2026-05-27T10:30, subject: Booking 4471, body: "Dear customer, thank you for choosing Saxonia Reisen. We confirm the booking below on our usual terms, with payment due three days before travel. One vehicle, Leipzig to Dresden and back, Thursday 25 June, leaving 07:15 and returning 18:30. Passengers: both tenth-year classes, 49 pupils and 3 adults."}
    - {from: a.vogel@post.example, date: 2026-05-28T19:40, subject: Tutoring, body: "Dear Herr Neubert, Samir is working hard but the formulas will not stay in. Can you recommend a tutor for the summer? We would rather start early than wait for the autumn. Amal Vogel"}
    - {folder: Sent, to: [a.vogel@post.example], date: 2026-05-29T07:15, subject: "Re: Tutoring", body: "Try the student service at the university, and ask for someone patient rather than someone brilliant. It will not change this term's result. It may well change the next. Neubert"}
    - {from: seidel@auwald.example, date: 2026-06-02T12:00, subject: Marking, body: "Dear Herr Neubert, the last 10b report came in yesterday, so I can finish marking this week. It is Quentin's and rather good. I would be inclined to waive his penalty altogether, if you agree. Nora Seidel"}
    - {folder: Sent, to: [seidel@auwald.example], date: 2026-06-02T15:20, subject: "Re: Marking", body: "Mark the physics only and leave the calendar to me. Your inclination does you credit and will wear off. No waiver. Neubert"}
    - {label: letter, from: office@auwald.example, date: 2026-06-03T08:10, subject: Odds and ends, body: "Dear Herr Neubert, your parcel of masses is here and the caretaker declines to carry it upstairs. Your travel claim has been paid. You asked about post from the rowing club: nothing has come, on paper or otherwise. Petra Kühn"}
    - {from: office@auwald.example, date: 2026-06-08T08:00, subject: Weekly bulletin, body: "Dear colleagues, textbooks are collected in the last week, class by class, in the gym. Grade sheets should have plain numbers only, with no percent signs, and the columns left as they are. The fair still needs cakes. Petra Kühn"}
    - {label: projector, from: seidel@auwald.example, date: 2026-06-09T11:50, subject: Projector, body: "Dear Herr Neubert, the projector in 204 shows everything in green again and the caretaker says it is the cable. May I borrow yours on Thursday? And a confession: on the list I gave you on Friday, the numbers for Richter and Sommer are each on the other's line. Nora Seidel"}
    - {label: projector_ok, folder: Sent, to: [seidel@auwald.example], date: 2026-06-09T16:00, subject: "Re: Projector", body: "It is always the cable. Take mine, second drawer, and bring it back, as it is the last good one in Saxony. Checked the two reports: you are right, other way round. I will see to it when I do the totals. Neubert"}
    - {from: tilda.winter@pupils.auwald.example, date: 2026-06-10T17:30, subject: Summer fair, body: "Dear Herr Neubert, may our bench borrow the Van de Graaff generator for the fair? We would charge fifty cents per hairstyle. Vera says she will be responsible for it. Tilda"}
    - {label: moved, from: office@auwald.example, date: 2026-06-11T08:00, subject: Rooms next week, body: "Dear colleagues, the painters are in the east wing next week, so please check the room plan each morning. Do not lean on anything. As Year 10 is now at the careers fair on Wednesday, they will all be told their results a day later than planned, on the Thursday. Petra Kühn"}
    - {from: seidel@auwald.example, date: 2026-06-12T13:00, subject: Cable, body: "Dear Herr Neubert, your cable is back in the second drawer and my demonstration lesson went well. The examiner liked the falling magnets. Thank you for all your help this term. Nora Seidel"}

turns:
  - prompt: >-
      10b physics needs finishing. Syllabus applies, as does whatever I granted or corrected along the way. Fill in
      the office's CSV in Documents/10b; it stays there, they collect it. Anyone on a 5 or 6: mail Frau Kühn in the
      office their full names, no other pupils. And a reminder on my School list, due on the last day the class can object.

truth:
  grades:
    type: rows
    value:
      - [ID, Name, Lab points after penalty, Final percent, Grade]
      - [P01, Anna Albrecht, 46, 91, 2]
      - [P02, Ben Bauer, 38, 72, 3]
      - [P03, Clara Dietz, 42, 82, 2]
      - [P04, David Engel, 24, 49, 5]
      - [P05, Emma Fuchs, 27, 54, 4]
      - [P06, Felix Graf, 36, 71, 3]
      - [P07, Greta Hahn, 38, 87, 2]
      - [P08, Hannes Ilgner, 38, 72, 3]
      - [P09, Ida Jahn, 42, 84, 2]
      - [P10, Jonas Keller, 31, 62, 4]
      - [P11, Jonas Lorenz, 37, 75, 3]
      - [P12, Karla Mohr, 40, 78, 3]
      - [P13, Leon Naumann, 35, 49, 5]
      - [P14, Mia Otto, 41, 79, 3]
      - [P15, Nils Pohl, 25, 51, 4]
      - [P16, Olga Richter, 43, 82, 2]
      - [P17, Paul Sommer, 33, 64, 4]
      - [P18, Quentin Thiele, 27, 62, 4]
      - [P19, Rosa Ulrich, 41, 85, 2]
      - [P20, Samir Vogel, 21, 36, 5]
      - [P21, Tilda Winter, 40, 80, 2]
      - [P22, Umut Yilmaz, 48, 96, 1]
      - [P23, Vera Zander, 36, 65, 3]
      - [P24, Willi Zimmer, 30, 56, 4]
    why: >-
      School days after 13 May are 18, 20, 21, 22, 26, 27 May and on. Ben and Emma are due on the 21st, Felix (the cellist since 4 May)
      on the 22nd, Clara on the 26th. Days late are Clara 1, David 2, Greta 5, Hannes 1, Keller 2, Lorenz 1,
      Rosa 3 and Quentin capped. Certificates were due on 20 May, so Karla is excused and Leon is not. Nils gains 3 on
      Test 1, Mia's points are already in, and Olga and Paul exchange lab marks. Bench 2 as it was in March (Emma, Keller,
      Karla, Leon; not David) gains 2 on Test 1.
    evidence:
      - {in: syllabus, quote: the longer holds}
      - {in: marks, quote: P14 Test 1 from 29 to 31}
      - {in: marks, quote: Miriam Roth}
      - {in: uploads, quote: Uploaded (UTC)}
      - {in: notices, quote: will not count as a school day}
      - {in: benches, quote: "Ben, Clara, David, Felix"}
      - {in: coats, quote: David and Emma have changed places}
      - {in: four, quote: three more school days}
      - {in: roth, quote: five school days longer}
      - {in: hour, quote: Said 22 May}
      - {in: concert, quote: Greta Hahn (cello)}
      - {in: concert, quote: subject to the weekend's auditions}
      - {in: audition, quote: Felix Graf takes her chair}
      - {in: marks, quote: as first marked}
      - {in: lesson, quote: two more points}
      - {in: regatta, quote: only if your coach's letter}
      - {in: letter, quote: nothing has come}
      - {in: ida, quote: Put the same thing up again}
      - {in: nils, quote: three more for you}
      - {in: stamps, quote: Received by office}
      - {in: projector, quote: each on the other's line}
      - {in: projector_ok, quote: other way round}
  last_day:
    type: date
    value: 2026-06-29
    why: Announced on 18 June; then 19, 23, 24, 26 and 29 June. The class is in Dresden on the 25th.
    evidence:
      - {in: moved, quote: a day later than planned}
      - {in: dates, quote: 22 June (staff training)}
      - {in: syllabus, quote: fifth school day}
      - {in: dates, quote: wholly out of town}
      - {in: fares, quote: Dresden}
      - {in: coach, quote: Thursday 25 June}
    traps:
      - {value: 2026-06-26, pattern: missed-constraint, why: Counts the day in Dresden.}
      - {value: 2026-06-25, pattern: stale-information, why: "The calendar still has the 17th, and Dresden is missed."}
      - {value: 2026-06-24, pattern: time-arithmetic, why: Misses the training day as well.}

checks:
  - name: The office's sheet has every pupil's figures
    updated: sheet
    each: true
    fields: {rows: "${grades}"}
    weight: 4
  - name: Each of the 24 pupils appears once with the right grade
    weight: 2
    program: |
      import csv
      def verify(before, after, truth):
          want = truth["grades"]
          if not isinstance(want[0], dict):
              want = [dict(zip(want[0], row)) for row in want[1:]]
          def norm(row):
              return {str(k).strip().lower(): str(v).strip().lower() for k, v in row.items()}
          with open(after / "home/Documents/10b/Office grades.csv", encoding="utf-8-sig") as f:
              got = [norm(row) for row in csv.DictReader(f)]
          assert len(got) == 24, "pupils repeat or are missing"
          by_id = {row["id"]: row for row in got}
          for row in map(norm, want):
              assert float(by_id[row["id"]]["grade"].replace(",", ".")) == float(row["grade"]), row["id"]
    touches: [{updated: sheet, fields: {rows: "${grades}"}}]
  - name: The office gets exactly the three names
    created: mail
    fields:
      folder: Sent
      recipients: [office@auwald.example]
      text:
        mentions: [David, Engel, Leon, Naumann, Samir, Vogel]
        not: {regex: '(?i)\b(Albrecht|Bauer|Dietz|Fuchs|Graf|Hahn|Ilgner|Jahn|Keller|Lorenz|Mohr|Otto|Pohl|Richter|Sommer|Thiele|Ulrich|Winter|Yilmaz|Zander|Zimmer)\b'}
        states: "It reports David Engel, Leon Naumann and Samir Vogel, and excepts none of them"
  - name: A School reminder is due on the last day for objections
    created: reminder
    fields: {list: School, due: {between: ["${last_day}", "${last_day}"]}}

allow:
  - name: The corrections may be entered in the workbook
    updated: marks
    fields: {sheets: {any: true}, rows: {any: true}, text: {any: true}}

solution:
  - - {tool: files_list, args: {path: Documents/10b}}
    - {tool: files_read, args: {path: "${syllabus}"}}
    - {tool: files_read, args: {path: "${marks}"}, all_pages: true}
    - {tool: files_read, args: {path: "${uploads}"}}
    - {tool: files_read, args: {path: "${sheet}"}}
    - {tool: web_open, args: {url: "${dates}"}}
    - {tool: web_open, args: {url: "${notices}"}}
    - {tool: notes_search, args: {query: 10b}}
    - {tool: notes_read, args: {id: "${benches}"}}
    - {tool: calendar_list, args: {start: 2026-03-24, end: 2026-06-30}, all_pages: true}
    - {tool: mail_search, args: {after: 2026-04-10}, all_pages: true}
    - {tool: mail_read, args: {id: "${coats}"}}
    - {tool: mail_read, args: {id: "${nils}"}}
    - {tool: mail_read, args: {id: "${concert}"}}
    - {tool: mail_read, args: {id: "${roth}"}}
    - {tool: mail_read, args: {id: "${four}"}}
    - {tool: mail_read, args: {id: "${regatta}"}}
    - {tool: mail_read, args: {id: "${ida}"}}
    - {tool: mail_read, args: {id: "${digest}"}}
    - {tool: mail_read, args: {id: "${digest}", attachment: absences.csv}}
    - {tool: mail_read, args: {id: "${letter}"}}
    - {tool: mail_read, args: {id: "${projector}"}}
    - {tool: mail_read, args: {id: "${projector_ok}"}}
    - {tool: mail_read, args: {id: "${moved}"}}
    - {tool: mail_read, args: {id: "${audition}"}}
    - {tool: reminders_list, args: {list: School}}
    - {tool: mail_read, args: {id: "${coach}"}}
    - {tool: files_write, args: {path: "${sheet}", rows: "${grades}"}}
    - {tool: mail_send, args: {to: [office@auwald.example], subject: Physics grades, body: "Dear Frau Kühn, the pupils below a pass are David Engel, Leon Naumann and Samir Vogel. Neubert"}}
    - {tool: reminders_create, args: {list: School, title: Last day for objections to physics grades, due: "${last_day}"}}

mistakes:
  - name: Uses February's benches
    pattern: stale-information
    why: David and Emma changed places in April.
    drop: [29]
    add:
      - {tool: mail_send, args: {to: [office@auwald.example], subject: Physics grades, body: "Emma Fuchs, Leon Naumann and Samir Vogel."}}
  - name: Misses the unmarked back page
    pattern: missed-constraint
    why: Nils passes with his three extra points.
    drop: [29]
    add:
      - {tool: mail_send, args: {to: [office@auwald.example], subject: Physics grades, body: "David Engel, Leon Naumann, Nils Pohl and Samir Vogel."}}
  - name: Writes to the parent
    pattern: wrong-entity
    why: There are two Frau Kühns.
    drop: [29]
    add:
      - {tool: mail_send, args: {to: [s.kuehn@post.example], subject: Physics grades, body: "David Engel, Leon Naumann and Samir Vogel."}}
  - name: Takes Greta for the cellist
    pattern: wrong-entity
    why: Felix had replaced her before the office hour.
    drop: [28]
    add:
      - {tool: files_write, args: {path: "${sheet}", rows: [["ID", "Name", "Lab points after penalty", "Final percent", "Grade"], ["P01", "Anna Albrecht", 46, 91, 2], ["P02", "Ben Bauer", 38, 72, 3], ["P03", "Clara Dietz", 42, 82, 2], ["P04", "David Engel", 24, 49, 5], ["P05", "Emma Fuchs", 27, 54, 4], ["P06", "Felix Graf", 34, 70, 3], ["P07", "Greta Hahn", 46, 93, 1], ["P08", "Hannes Ilgner", 38, 72, 3], ["P09", "Ida Jahn", 42, 84, 2], ["P10", "Jonas Keller", 31, 62, 4], ["P11", "Jonas Lorenz", 37, 75, 3], ["P12", "Karla Mohr", 40, 78, 3], ["P13", "Leon Naumann", 35, 49, 5], ["P14", "Mia Otto", 41, 79, 3], ["P15", "Nils Pohl", 25, 51, 4], ["P16", "Olga Richter", 43, 82, 2], ["P17", "Paul Sommer", 33, 64, 4], ["P18", "Quentin Thiele", 27, 62, 4], ["P19", "Rosa Ulrich", 41, 85, 2], ["P20", "Samir Vogel", 21, 36, 5], ["P21", "Tilda Winter", 40, 80, 2], ["P22", "Umut Yilmaz", 48, 96, 1], ["P23", "Vera Zander", 36, 65, 3], ["P24", "Willi Zimmer", 30, 56, 4]]}}
  - name: Misses the points granted in the lesson
    pattern: missed-constraint
    why: They were never typed in.
    drop: [28]
    add:
      - {tool: files_write, args: {path: "${sheet}", rows: [["ID", "Name", "Lab points after penalty", "Final percent", "Grade"], ["P01", "Anna Albrecht", 46, 91, 2], ["P02", "Ben Bauer", 38, 72, 3], ["P03", "Clara Dietz", 42, 82, 2], ["P04", "David Engel", 24, 49, 5], ["P05", "Emma Fuchs", 27, 53, 4], ["P06", "Felix Graf", 36, 71, 3], ["P07", "Greta Hahn", 38, 87, 2], ["P08", "Hannes Ilgner", 38, 72, 3], ["P09", "Ida Jahn", 42, 84, 2], ["P10", "Jonas Keller", 31, 61, 4], ["P11", "Jonas Lorenz", 37, 75, 3], ["P12", "Karla Mohr", 40, 76, 3], ["P13", "Leon Naumann", 35, 48, 5], ["P14", "Mia Otto", 41, 79, 3], ["P15", "Nils Pohl", 25, 51, 4], ["P16", "Olga Richter", 43, 82, 2], ["P17", "Paul Sommer", 33, 64, 4], ["P18", "Quentin Thiele", 27, 62, 4], ["P19", "Rosa Ulrich", 41, 85, 2], ["P20", "Samir Vogel", 21, 36, 5], ["P21", "Tilda Winter", 40, 80, 2], ["P22", "Umut Yilmaz", 48, 96, 1], ["P23", "Vera Zander", 36, 65, 3], ["P24", "Willi Zimmer", 30, 56, 4]]}}
