game: grit
name: Driving the Lake
about: >-
  You are drovers on the last day of a long drive, and the herd is one lake. A first adventure for
  one evening.
credit: Written for Sixgun.
cover: Cover.webp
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
characters:
  - name: Nettie Fathom
    traits:
      Sings Water Calm: { rating: 3, weird: yes }
      Night Rider: 2
      Nurse: 1
    flaw: Takes the animal's side
    truths:
      - I have named every bay, though I was told not to
      - My bathwater once followed me to school
      - I cannot swim, and have never been allowed to sink
  - name: Amos Okada
    traits:
      Salvage Diver: 3
      Oarsman: 2
      Powder Man: 1
    flaw: Has to get to the bottom of everything
    truths:
      - I moved to the desert to retire from water
      - I can hold my breath through a whole sermon
      - I have gone down with three ships, two of them for pay
  - name: Paloma Reyes
    traits:
      Roper: 3
      Wagon Racer: 2
      Stares Down Rustlers: 1
    flaw: Delivers what she signed for, come what may
    truths:
      - I once drove a fog to Alkali and lost only the edges
      - I count the lake every night, and it comes to one
      - I have already spent the hundred dollars
  - name: Parson Dunnage
    traits:
      Moves a Crowd: 3
      Dowser: { rating: 2, weird: yes }
      Camp Cook: 1
    flaw: Promises everybody what they ask for
    truths:
      - I prayed for rain once, and the next county got it
      - My dowsing rod has not let me sleep for nineteen days
      - I have baptised the lake, to be on the safe side
portraits:
  Nettie Fathom: Nettie Fathom.webp
  Amos Okada: Amos Okada.webp
  Paloma Reyes: Paloma Reyes.webp
  Parson Dunnage: Parson Dunnage.webp
