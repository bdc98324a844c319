// This program is Waggle with an airline's own validator, reward, block and promotion. It takes the same commands.
package main

import (
	"context"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/a-h/templ"

	"waggle/web"
)

func main() { web.Main(flewWithUs(), miles(), milesOffer(), companionFare()) }

type flightSettings struct {
	Airline string `json:"airline" field:"required,min=2,max=2"`
}

func flewWithUs() web.Extension {
	return web.AddStep(web.Step[flightSettings]{
		Name: "flewWithUs", Stage: web.Validator, Example: "{airline: ZZ}",
		Label: web.Text{English: "Flew with us", Chinese: "乘坐本司航班"},
		Help:  web.Text{English: "The request's flight must be the airline's.", Chinese: "请求中的航班须属于该航空公司。"},
		Words: web.Words{"airline": {English: "Airline code", Chinese: "航空公司代码"}},
		Run: func(_ context.Context, play web.Play, settings flightSettings) error {
			if !strings.HasPrefix(strings.ToUpper(play.Field("flight")), strings.ToUpper(settings.Airline)) {
				return web.Refusal(web.Text{English: "That is not one of our flights.", Chinese: "该航班不属于本公司。"})
			}
			return nil
		},
	})
}

type milesSettings struct {
	Amount int64 `json:"amount" field:"required,min=1"`
	Budget int64 `json:"budget" field:"required,min=1"`
}

func miles() web.Extension {
	return web.AddStep(web.Step[milesSettings]{
		Name: "miles", Stage: web.Reward, Example: "{amount: 100, budget: 1000000}",
		Label: web.Text{English: "Miles", Chinese: "里程"},
		Help:  web.Text{English: "Gives miles, within a budget.", Chinese: "在预算内发放里程。"},
		Words: web.Words{"amount": {English: "Miles", Chinese: "里程数"}, "budget": {English: "Miles in all", Chinese: "里程总预算"}},
		Phrase: func(settings milesSettings) web.Text {
			return web.Text{English: fmt.Sprintf("get %d miles", settings.Amount), Chinese: fmt.Sprintf("获得 %d 里程", settings.Amount)}
		},
		Run: func(_ context.Context, play web.Play, settings milesSettings) error {
			play.Spend(settings.Amount, settings.Budget)
			play.Grant(fmt.Sprintf("%d miles", settings.Amount), settings.Amount)
			return nil
		},
	})
}

type offerSettings struct {
	Route string `json:"route" field:"default=Anywhere"`
	web.BlockSettings
}

func milesOffer() web.Extension {
	return web.AddBlock(web.Block[offerSettings]{
		Name:  "milesOffer",
		Label: web.Text{English: "Miles offer", Chinese: "里程优惠"},
		Help:  web.Text{English: "Names a route that earns miles.", Chinese: "展示可获得里程的航线。"},
		Words: web.Words{"route": {English: "Route", Chinese: "航线"}},
		View: func(settings offerSettings) templ.Component {
			return templ.ComponentFunc(func(ctx context.Context, out io.Writer) error {
				earn := web.Say(ctx, web.Text{English: "Earn miles:", Chinese: "赚取里程："})
				_, err := fmt.Fprintf(out, "<p>%s <strong>%s</strong></p>", earn, html.EscapeString(settings.Route))
				return err
			})
		},
	})
}

type companionSettings struct {
	Fare web.Money `json:"fare" field:"required"`
}

func companionFare() web.Extension {
	return web.AddPromotion(web.Promotion[companionSettings]{
		Name:  "companionFare",
		Label: web.Text{English: "Companion fare", Chinese: "同行优惠价"},
		Help:  web.Text{English: "Every second seat on a flight costs a set fare.", Chinese: "同一航班每第二个座位按固定票价计。"},
		Words: web.Words{"fare": {English: "Fare", Chinese: "票价"}},
		Discount: func(settings companionSettings, basket web.Basket) (discount web.Discount) {
			for _, line := range basket.Lines {
				discount.Lines = append(discount.Lines, line.Quantity/2*(line.UnitPrice-int64(settings.Fare)))
			}
			return discount
		},
	})
}
