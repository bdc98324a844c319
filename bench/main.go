// Bench measures the real binary against its speed and memory targets, on throwaway servers on loopback.
// Its arguments name the benchmarks to run, and none means all. It exits 1 when a target is missed.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"text/tabwriter"
)

// figure is one measured result.
type figure struct {
	what, result string
	// target is empty for a figure that only gives context.
	target string
	met    bool
}

func atLeast(what string, result, base, share float64) figure {
	return figure{what, fmt.Sprintf("%.2f x %.0f", result/base, base), fmt.Sprintf("%g or more", share), result >= share*base}
}

type benchmark struct {
	name string
	run  func(*lab) ([]figure, error)
}

func benchmarks() []benchmark {
	return []benchmark{
		{"idle", idleMemory}, {"pool", largePool}, {"wins", storedWins}, {"mysql", winsOnMySQL}, {"alone", oneClient}, {"events", eventLag},
		{"rehearsal", rehearsalTime}, {"codes", millionCodes}, {"boards", pushToBoards},
		{"edit", editDelay}, {"page", publishedPage}, {"packets", packetGrants}, {"pricing", pricingCost},
		{"soldOut", soldOutRate}, {"overload", overload}, {"coldPage", coldPage}, {"search", entrySearch},
		{"people", millionProfiles}, {"audiences", audienceWork}, {"aged", afterMillions},
	}
}

func main() {
	if len(os.Args) == 3 && os.Args[1] == broadcastArgument {
		log.Fatal(serveBroadcast(os.Args[2]))
	}
	if len(os.Args) == 3 && os.Args[1] == refuseArgument {
		log.Fatal(serveRefusals(os.Args[2]))
	}
	if len(os.Args) == 4 && os.Args[1] == pageArgument {
		log.Fatal(serveBarePage(os.Args[2], os.Args[3]))
	}
	if len(os.Args) == 6 && os.Args[1] == baselineArgument {
		log.Fatal(serveBaseline(os.Args[2], os.Args[3], os.Args[4], os.Args[5]))
	}
	figures, err := measure(os.Args[1:])
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	missed := false
	for _, each := range figures {
		verdict := ""
		if each.target != "" {
			verdict = map[bool]string{true: "met: ", false: "MISSED: "}[each.met] + each.target
			missed = missed || !each.met
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", each.what, each.result, verdict)
	}
	if err = errors.Join(err, table.Flush()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
	}
	if err != nil || missed {
		os.Exit(1)
	}
}

func measure(names []string) (figures []figure, err error) {
	for _, name := range names {
		if !slices.ContainsFunc(benchmarks(), func(each benchmark) bool { return each.name == name }) {
			return nil, fmt.Errorf("no benchmark is named %q", name)
		}
	}
	l, err := openLab()
	if err != nil {
		return nil, err
	}
	defer l.close()
	for _, each := range benchmarks() {
		if len(names) > 0 && !slices.Contains(names, each.name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", each.name)
		measured, err := each.run(l)
		if figures = append(figures, measured...); err != nil {
			return figures, fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return figures, nil
}
