# Trip requests need no task or pool: they go to the workspace's suppliers.
name: Tailor-made trips
timezone: Asia/Shanghai
status: live
guests: true
pages:
  home:
    title: Tailor-made trips
    description: Describe your trip, and compare up to three plans.
    theme: voyage
    blocks:
      - {kind: hero, eyebrow: Tailor-made, title: "Your trip, three ways", subtitle: "Tell us where and when. Up to three specialists each send a plan.", image: /static/demo/img/demo/trip.svg, artwork: none, spacing: small}
      - {kind: tripRequest, to: Kyoto}
      - {kind: myTripRequests}
