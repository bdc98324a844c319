package blocks

import (
	"cmp"
	"slices"
)

// NewCatalog registers the kinds, group by group.
func NewCatalog() Catalog {
	catalog := slices.Concat(
		Catalog{section(), columns(), tabs(), accordion(), spacer(), divider(), stickyBar(), popup(), conditional()},
		Catalog{topBar(), anchorNav(), bottomTabs(), iconGrid(), floatingButton(), backToTop(), footer()},
		Catalog{
			hero(), heading(), richText(), picture(), hotspots(), gallery(), carousel(), video(), button(), ticker(), countdown(),
			steps(), table(), testimonial(), rulesSheet(), contactCard(),
		},
		Catalog{wheel(), nineGrid(), scratchCard(), flipCards(), goldenEggs(), slotMachine(), mysteryBox(), redPacketRain(), quiz(), poll()},
		Catalog{
			taskCentre(), taskButton(), checkInCalendar(), balances(), invite(), friendBoost(), cardCollection(), pointsExchange(),
			leaderboard(), milestones(), prizeShowcase(), winnerList(), myPrizes(), lotteryTicket(), lotteryResults(), winnerBarrage(),
		},
		Catalog{coupon(), couponWall(), newcomerPack(), redPacketOpener(), passphrasePacket(), walletBlock(), partnerCode(), membershipCard()},
		Catalog{productCard(), shelf(), productRanking(), categoryShelf(), shopCard(), shopList(), flashSale(), saleTimeline(), presale(), cart(), nearbyStores()},
		Catalog{answerForm(), tripRequest(), myTrips()},
		sharingKinds(), accountKinds(),
	)
	order := []Group{Layout, Navigation, Content, Games, Engagement, Benefits, Commerce, Forms}
	slices.SortStableFunc(catalog, func(a, b Definition) int {
		return cmp.Compare(slices.Index(order, a.Group), slices.Index(order, b.Group))
	})
	return catalog
}
