game: grit
name: Driving the Lake
about: >-
  You are drovers on the last day of a long drive, and the herd is one lake. A first adventure for
  one evening.
credit: Written for Sixgun.
setup:
  - name: What the wages are for
    ask: Why does each of you need this hundred dollars?
    hint: My sister's headstone is being held for payment
    kind: thread
  - name: What the lake likes
    ask: What calms the lake, and which of you is its favourite?
    hint: It goes flat for hymns, and sleeps nearest the cook
  - name: Who you know in Surety
    ask: Who is waiting for one of you in the dry town of Surety?
    hint: My father, who built his house by hand and will never leave it
    kind: person
sparks:
  flotsam:
    - "The angler: A man in a rowing boat has had a bite since Tuesday, and will not cut the line."
    - "The ring: The lake leaves a wedding ring beside the same bedroll every morning."
    - "The reflection: One cove still shows the mountains of home."
    - "The stragglers: Three hundred frogs are following, about an hour behind."
    - "The ice: A piece of last winter surfaces, with a skate in it."
    - "The flowers: The trail behind you is in bloom as far as the horizon."
    - "The sign: A board reading NO BATHING keeps working its way to the front."
    - "The stray: A puddle has got into the coffee pot and is crying for the rest."
