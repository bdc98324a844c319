# The first is that of the demo's customizer and supplier manager. None of these companies exists.
paper-crane:
  name: Paper Crane Travel
  destinations: [Kyoto, Japan, Southeast Asia, Yunnan]
  groups: [gold]
  customizers:
    - {id: crane-1, name: Demo customizer, email: customizer@demo.invalid}
    - {id: crane-2, name: Night desk, tier: 2}
monsoon:
  name: Monsoon Routes
  destinations: [Asia]
  customizers:
    - {id: monsoon-1, name: Island desk}
    - {id: monsoon-2, name: Family desk, tier: 3}
long-way:
  name: Long Way Round
  customizers:
    - {id: long-way-1, name: Honeymoon desk}
    - {id: long-way-2, name: Groups desk, tier: 2}
tea-horse:
  name: 茶马小队
  destinations: [China, Japan]
  themes: [personal]
  small: true
  customizers:
    - {id: tea-horse-1, name: 一号定制台, tier: 2}
piazza:
  name: Piazza Journeys
  destinations: [Europe]
  customizers:
    - {id: piazza-1, name: Italy desk}
