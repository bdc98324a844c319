# A sale page that is mostly layout and content, with one game and a form.
name: Summer sale
timezone: Asia/Shanghai
status: live
guests: true

pools:
  treats:
    name: Summer treats
    release: now
    missWeight: 2
    prizes:
      - {key: voucher, name: 15% off hotels, image: /static/demo/img/demo/voucher.svg, stock: 50000, weight: 5}
      - {key: coffee, name: Coffee on us, image: /static/demo/img/demo/coffee.svg, stock: 20000, weight: 3}

tasks:
  flip:
    name: Flip a card
    validator: [timeWindow, limit: {times: 3, per: day}]
    reward: [draw: treats]
  wishes:
    name: Where to next?
    validator: [limit: {times: 1}]
    command:
      - recordForm:
          fields:
            - {key: email, name: E-mail, type: email, required: true}
            - {key: place, name: I dream of, type: choice, options: [The sea, The mountains, A city], required: true}
            - {key: note, name: Anything else, type: long}

pages:
  home:
    title: Summer sale
    description: Beaches, peaks and city breaks, for less.
    theme: voyage
    blocks:
      - {kind: topBar, title: Summer sale, button: Win a treat, link: "#Play"}
      - {kind: hero, layout: photo, image: /static/demo/img/samples/coast.svg, eyebrow: Four weeks only, title: Summer is on sale, subtitle: "Beaches, peaks and city breaks, for less.", button: See the offers, link: "#Offers", spacing: none}
      - {kind: anchorNav}
      - {kind: noticeTicker, items: [{text: Three free cards to flip every day., link: "#Play"}, {text: Tell us where you would like to go next., link: "#Wishes"}]}
      - kind: iconGrid
        spacing: small
        items:
          - {label: Offers, icon: tag, link: "#Offers"}
          - {label: Play, icon: gift, link: "#Play"}
          - {label: Ideas, icon: suitcase, link: "page:ideas"}
          - {label: Rules, icon: info, link: "#Rules"}
      - {kind: heading, text: This week’s offers, anchor: Offers}
      - kind: carousel
        spacing: small
        items:
          - {image: /static/demo/img/samples/mountains.svg, alt: Mountains at dusk, caption: "Mountain lodges, 30% off", link: "page:ideas"}
          - {image: /static/demo/img/samples/city.svg, alt: A city at night, caption: Third night free in town, link: "page:ideas"}
          - {image: /static/demo/img/samples/fields.svg, alt: A house among fields, caption: Farm stays for the family, link: "page:ideas"}
      - kind: tabs
        blocks:
          - {kind: table, anchor: Hotels, cells: "Nights | Saving | Extra\n2 | 10% | Breakfast\n4 | 20% | Late check-out\n7 | 30% | Airport transfer"}
          - {kind: table, anchor: Trains, cells: "Travellers | Saving\n2 | 15%\n4 or more | 25%"}
      - {kind: divider, text: Three cards a day}
      - {kind: heading, text: Flip for a treat, anchor: Play, spacing: small}
      - {kind: flipCards, task: flip}
      - kind: columns
        split: two
        level: top
        blocks:
          - kind: steps
            items:
              - {title: Flip a card, text: You have three every day.}
              - {title: Claim your treat, text: It waits under My prizes.}
              - {title: Book your trip, text: Your saving comes off at checkout.}
          - {kind: myPrizes}
      - {kind: form, task: wishes, anchor: Wishes, text: Help us choose next season’s offers.}
      - {kind: heading, text: Good to know, anchor: Questions, spacing: small}
      - kind: accordion
        blocks:
          - {kind: richText, anchor: "Are the offers real?", text: "<p>No. This is a demonstration, and nothing is sent.</p>"}
          - {kind: richText, anchor: "How often can I play?", text: "<p>Three times a day, free of charge.</p>"}
      - {kind: footer, links: [{label: Rules, link: "#Rules"}, {label: Ideas, link: "page:ideas"}], text: This is a demonstration.}
      - {kind: popup, anchor: Rules, opens: link, blocks: [{kind: rulesSheet, task: flip}]}
      - {kind: backToTop}
      - &menu
        kind: bottomTabs
        items: [{label: Sale, icon: home, link: "page:home"}, {label: Ideas, icon: suitcase, link: "page:ideas"}]
  ideas:
    title: Summer ideas
    theme: meadow
    blocks:
      - {kind: hero, layout: split, image: /static/demo/img/samples/fields.svg, eyebrow: Ideas, title: Somewhere slower, subtitle: A few places to do very little in.}
      - kind: gallery
        items:
          - {image: /static/demo/img/samples/mountains.svg, alt: Mountains at dusk, caption: Into the hills}
          - {image: /static/demo/img/samples/coast.svg, alt: A sailing boat off a beach}
          - {image: /static/demo/img/samples/city.svg, alt: A city at night}
      - {kind: spacer, height: 12}
      - kind: hotspots
        image: /static/demo/img/samples/gifts.svg
        alt: Three wrapped gifts
        spots:
          - {label: The sale, link: "page:home", x: 37, y: 32, width: 26, height: 53}
          - {label: Ask us, link: "#Contact", x: 64, y: 48, width: 19, height: 37}
      - {kind: testimonial, items: [{text: Your customers’ own words go here., name: A sample quote, stars: 5}]}
      - {kind: contactCard, anchor: Contact, email: help@example.com, hours: "Every day, 9:00 to 18:00"}
      - {kind: qrCode, caption: Take this page with you, hideOn: [phone]}
      - {kind: conditional, when: during, blocks: [{kind: stickyBar, blocks: [{kind: richText, text: "<p><b>The sale is on.</b></p>"}, {kind: button, label: See offers, link: "page:home"}]}]}
      - {kind: floatingButton, label: Ask us, icon: chat, link: "#Contact"}
      - *menu
