package blocks

import "slices"

// NewCatalog registers the kinds.
func NewCatalog() Catalog {
	return slices.Concat(Catalog{
		section(),
		hero(),
		heading(),
		richText(),
		picture(),
		button(),
		countdown(),
		rulesSheet(),
		wheel(),
		nineGrid(),
		scratchCard(),
		flipCards(),
		goldenEggs(),
		slotMachine(),
		mysteryBox(),
		quiz(),
		poll(),
		taskCentre(),
		taskButton(),
		checkInCalendar(),
		balances(),
		invite(),
		friendBoost(),
		cardCollection(),
		pointsExchange(),
		leaderboard(),
		milestones(),
		prizeShowcase(),
		winnerList(),
		myPrizes(),
		partnerCode(),
		lotteryTicket(),
		lotteryResults(),
		winnerBarrage(),
		membershipCard(),
		tripRequest(),
		myTrips(),
	}, sharingKinds(), accountKinds())
}
