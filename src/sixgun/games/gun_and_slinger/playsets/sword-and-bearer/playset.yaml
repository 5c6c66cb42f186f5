game: gun-and-slinger
name: Sword and Bearer
about: >-
  Play a talking sword and its bearer, in a country where oathbreakers rust. It comes with a first
  adventure, the last night of a forty-year siege.
credit: Written for Sixgun.
cover: Cover.webp
crests: {gun: Sword.webp, slinger: Bearer.webp, maestro: Chronicler.webp}
portraits:
  Remainder: Remainder.webp
  Courtesy: Courtesy.webp
  Coulter: Coulter.webp
  Maud Ferrier: Maud Ferrier.webp
  Tobit Achebe: Tobit Achebe.webp
  Ysolt the Late: Ysolt the Late.webp
stock_powers: false
terms:
  Gun: a Sword
  Slinger: a Bearer
  Maestro: a Chronicler
  Thing: a Bailiff
  braid: a knot
  braids: knots
  scrape: a bruise
  scrapes: bruises
  injury: a wound
  injuries: wounds
  Twist: a Rust
  Boot Hill: Barrow Hill
  connection: a bond
  agenda: a vow
  agendas: vows
  rune: an inscription
  runes: inscriptions
  sense: an instinct
  senses: instincts
  word: a charm
  words: charms
  ability: a feat
  abilities: feats
  trinket: a keepsake
  trinkets: keepsakes
  shot: a blow
  shots: blows
  shoot: strike
  shooting: striking
  hold fire: stay your hand
prices: {rune: 3, connection: [8, 12], clear_twist: 3}
questions:
  - Did you keep a promise that cost you?
  - Did one of you talk the other out of something?
  - Did you spare somebody you had cause to strike?
  - Did an old lie come to light?
faces:
  hearts: The land
  diamonds: The Rust
  spades: An enemy
  clubs: An old promise
  queen: takes something dear as a forfeit
  ace: doubles what is at stake
setup:
  - name: The oath between you
    ask: What have you sworn to each other?
    hint: Neither will leave the other in a ditch
    kind: thread
  - name: The Bailiff
    ask: What comes to collect on broken oaths, and what does the Bearer owe it?
    hint: A heron in a wet cloak, owed one wedding
    is_the_thing: true
  - name: Where the Sword lay
    ask: Where did the Sword spend the last forty years?
    hint: It propped up a bean row
    kind: place
characters:
  gun:
    - name: Remainder
      stats: {Edge: 2, Memory: 1, Mercy: 0}
      runes: ["Witness: I ring at a false oath"]
      agendas: [Outlive every promise made on me]
      trinkets: [A tassel from a surrendered flag]
      powers:
        Witness:
          text: Learn whether somebody means what they have sworn.
          uses: 2
    - name: Courtesy
      stats: {Manners: 2, Edge: 1, Patience: 0}
      runes: ["After You: I let the enemy begin"]
      agendas: [Apologise to eleven families]
      trinkets: [A mourning ribbon]
      powers:
        After You:
          text: Their first move tells you everything.
          uses: 1
          effect: {add: 2}
    - name: Coulter
      stats: {Weight: 2, Patience: 1, Manners: 0}
      runes: ["Furrow: I turn up what is buried"]
      agendas: [Be a plough again]
      trinkets: [Soil in my hilt]
      powers:
        Furrow:
          text: The ground tells you what is coming.
          uses: 2
          effect: {peek: 3}
  slinger:
    - name: Maud Ferrier
      stats: {Wits: 2, Nerve: 1, Brawn: 0}
      senses: ["Loophole: I hear what a promise leaves out"]
      words: [Unless]
      agendas: [Undo a contract that I drafted]
      trinkets: [A stolen seal]
      powers:
        Loophole:
          text: There is always another reading.
          uses: 2
          cost: {cards: 1}
          effect: {add: 3}
    - name: Tobit Achebe
      stats: {Brawn: 2, Kindness: 1, Guile: 0}
      senses: [I know who has not eaten]
      words: [Stand]
      agendas: [Find the knight I was holding this for]
      trinkets: [Her horse's bridle]
      powers:
        Stand:
          text: You say it, and your legs obey.
          uses: 1
          effect: {heal: 2}
    - name: Ysolt the Late
      stats: {Guile: 2, Grace: 1, Nerve: 0}
      senses: [I taste iron near the forsworn]
      words: [Tomorrow]
      agendas: [Keep one of my three betrothals]
      trinkets: [Three rings]
      powers:
        Tomorrow:
          text: You borrow strength, and the Rust notes the loan.
          cost: {twist: 1}
          effect: {add: 7}
powers:
  Flat: {kind: rune, text: Your blow fells without killing.}
  Sever: {kind: rune, text: You cut one small promise., uses: 1, cost: {braids: 1}}
  Old Hands: {kind: rune, text: Past bearers lend their grip., uses: 1, effect: {give: 2}}
  Draught: {kind: sense, text: You feel a door before it opens., uses: 2, effect: {peek: 2}}
  Kin: {kind: sense, text: You see whom a stranger would die for., uses: 1}
  Gently: {kind: word, text: Whatever is moving slows., uses: 1, effect: {add: -3}}
  Hither: {kind: word, text: What you need rolls within reach., uses: 1, effect: {draw: 2}}
  Lunge: {kind: ability, text: You pay in skin., uses: 2, cost: {scrapes: 1}, effect: {add: 4}}
  Rash Oath: {kind: ability, text: You swear first and think later., uses: 1, effect: {add: flip}}
  Hearth Penny:
    kind: trinket
    text: Spin it on a doorstep.
    uses: 1
    effect:
      flip:
        hearts: You are taken for family.
        diamonds: Somebody here is rusting.
        spades: An enemy dined here first.
        clubs: Supper will cost a promise.
sparks:
  place:
    - "The sworn bridge: It stands only while two families speak."
    - "The scabbard wood: Retired swords gossip in the branches."
    - "The red chapel: Its statues were once the congregation."
    - "The maybe inn: Nobody here will promise breakfast."
    - "The truce field: Both armies left their boots."
    - "The cold forge: The anvil asks for news."
    - "The hostage school: Every pupil is somebody's heir."
    - "The salt stair: Pilgrims lick each step."
    - "The spare capital: It was built just in case."
    - "The bell pit: Cracked bells serve their sentences here."
  stranger:
    - "The proxy: She gets married for busy people."
    - "The scourer: He sands the forsworn, discreetly."
    - "The herald: She has forgotten who sent her."
    - "The champion: He swore never to sit."
    - "The widow: She carries a dagger that snores."
    - "The page: He is seventy, and still hopeful."
    - "The smith: She buys back everything she made."
    - "The pretender: He wants a smaller throne."
    - "The goose girl: Her flock has sworn fealty."
    - "The notary: She travels with her own gallows."
  trouble:
    - "Two masters: A knight is sworn to both sides."
    - "The firstborn: Three creditors have come for one baby."
    - "The toll: The ferryman wants a year."
    - "The heirloom: A child has inherited a duel."
    - "The guest: He was promised shelter, and brought plague."
    - "The forgery: Another blade uses the Sword's name."
    - "The boast: A drunkard swore to move the mountain."
    - "The harvest: Every scythe has refused."
    - "The pardon: It names the wrong twin."
    - "The wolves: Their treaty ends tonight."
  omen:
    - "Red dew: It tastes of nails."
    - "Loose laces: Everything tied has come undone."
    - "The tally: Chalk marks appear on your door."
    - "Late echo: It repeats an old promise."
    - "Bowed nails: They all lean north."
    - "The extra bowl: Nobody remembers laying it."
    - "Still rooks: They sit in rows, like jurors."
    - "Cold hilt: Frost shows another hand's grip."
    - "Dumb bell: It swings without a sound."
    - "Tight rings: Every wedding band has shrunk."
  rumour:
    - "The queen: She creaks when she kneels."
    - "The island: No oath holds there."
    - "The first sword: It is still being forged."
    - "The vacancy: The Bailiff wants an apprentice."
    - "The cure: An abbey sells vinegar that works."
    - "The sun: Its promise has nearly run out."
    - "The crown: It does all the talking."
    - "The miller: He has lied for years, unspotted."
    - "The mine: That ore used to be an army."
    - "The sister: The Sword was one of a pair."
  complication:
    - "Overheard: Your remark counts as an oath."
    - "Stuck fast: The scabbard will not let go."
    - "Gratitude: Somebody swears to follow you everywhere."
    - "Recognised: The Sword killed their mother."
    - "Sanctuary: Your enemy has eaten your bread."
    - "A notch: The Sword loses one memory."
    - "Surety: They want a hostage until morning."
    - "The song: A minstrel saw it all wrong."
    - "Inheritance: The loser's debts are now yours."
    - "Prior claim: An earlier bearer is alive."
