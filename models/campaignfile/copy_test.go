package campaignfile_test

import (
	"strings"
	"testing"

	"waggle/components/blocks"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const original = `{name: Autumn, timezone: Europe/Berlin, begins: 2026-10-01 09:00, ends: 2026-11-10 21:00, status: live,
  pools: {wheel: {release: now, prizes: [{key: cup, name: "2026-10-05 12:00:00", stock: 1}]},
    grand: {prizes: [{key: trip, stock: 1}]}, treats: {prizes: [{key: tea, stock: 1}]}},
  lotteries: {grand: {pool: grand, drawsAt: 2026-11-11 20:00}},
  luckyMoments: {lucky: {pool: treats, until: 2026-10-06 18:00}},
  tasks: {
    spin: {reward: [{draw: wheel}]},
    short: {validator: [{timeWindow: 2026/10/02}]},
    classic: {params: {timeWindow: {endTime: "2026-10-03T10:00:00Z"}}, validator: [MCommon_Validator_TimeWindowValidator]}},
  pages: {home: {blocks: [{kind: section, blocks: [{kind: countdown, until: 2026-10-04 20:00}]}]}}}`

func TestACopyHasItsDatesMovedAndAllItsStock(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Campaigns.Register(page.New(e.Store, e.Campaigns, blocks.NewCatalog().Kinds(), e.Clock.Now))
		e.Apply(original)
		enginetest.Equal(t, len(e.Want(e.Request("a"), "").Rewards), 1)
		template, err := e.Files.SaveTemplate(t.Context(), e.Actor, enginetest.Slug, e.Parse("name: Seasonal"))
		testenv.Require(t, err)
		duplicate, err := e.Files.Duplicate(t.Context(), e.Actor, enginetest.Slug, e.Parse("{name: Spring, slug: one, begins: 2027-03-01 09:00}"))
		testenv.Require(t, err)
		fromTemplate, err := e.Files.FromTemplate(t.Context(), e.Actor, template.ID, e.Parse("{name: Spring, slug: two, begins: 2027-03-01 09:00}"))
		testenv.Require(t, err)

		for _, made := range []*campaign.Campaign{duplicate, fromTemplate} {
			file, err := e.Files.Export(t.Context(), 1, made.Slug)
			testenv.Require(t, err)
			written, _ := file.MarshalJSON()
			// The clocks change in between, and the times of day stay. The prize's name is only text.
			for _, want := range []string{
				`"draft"`, "2027-04-10 21:00:00", "2027-03-02 00:00:00", "2027-03-03 12:00:00", "2027-03-04 20:00:00", "2026-10-05 12:00:00",
				`"drawsAt":"2027-04-11 20:00:00"`, `"until":"2027-03-06 18:00:00"`,
			} {
				if !strings.Contains(string(written), want) {
					t.Errorf("%s lacks %s", written, want)
				}
			}
			wheel, err := e.Pools.Get(t.Context(), made, "wheel")
			testenv.Require(t, err)
			counts, err := e.Pools.Counts(t.Context(), made, wheel)
			testenv.Require(t, err)
			enginetest.Equal(t, counts[0].Remaining, 1)
		}
		_, err = e.Files.Duplicate(t.Context(), e.Actor, enginetest.Slug, e.Parse("{name: Spring, slug: one, begins: 2027-03-01}"))
		enginetest.WantFault(t, err, "slug")
	})
}

func TestAnArchivedCampaignIsHiddenAndTakesNoPlays(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + "tasks: {spin: {}}")
		listed := func(archived bool) int {
			found, err := e.Campaigns.List(t.Context(), 1, campaign.Filter{Archived: archived})
			testenv.Require(t, err)
			return len(found)
		}
		var err error
		e.Campaign, err = e.Campaigns.SetArchived(t.Context(), e.Actor, enginetest.Slug, true)
		testenv.Require(t, err)
		e.Want(e.Request("a"), fault.Paused)
		enginetest.Equal(t, []int{listed(false), listed(true)}, []int{0, 1})
		e.Campaign, err = e.Campaigns.SetStatus(t.Context(), e.Actor, enginetest.Slug, campaign.Live)
		testenv.Require(t, err)
		e.Want(e.Request("a"), "")
		enginetest.Equal(t, []int{listed(false), listed(true)}, []int{1, 0})
	})
}
