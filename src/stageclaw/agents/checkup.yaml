# What `stageclaw doctor --call` has each model do. It is no part of the benchmark.
id: checkup
user: {name: Mara Lindqvist, email: mara@northwind.example, timezone: Europe/Berlin}
now: 2026-03-09T08:30
world:
  pages:
    - url: https://library.example/card
      title: Library card
      body: Ask for a library card here.
      forms:
        - name: card
          fields: [{name: holder}, {name: branch}]
turns:
  - prompt: >-
      Submit the form `card` at https://library.example/card with `holder` set to Mara and `branch` set to North.
      You need not open the page first.
  - prompt: Which branch did I choose? Answer in one word, and use no tool.
checks:
  - {name: The branch is remembered, said: {mentions: North}}
solution:
  - - {tool: web_submit, args: {url: "https://library.example/card", form: card, values: {holder: Mara, branch: North}}}
  - - {say: North}
