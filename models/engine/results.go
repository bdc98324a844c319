package engine

import (
	"waggle/models/experiment"
	"waggle/models/results"
)

// ResultsParts holds the domains that tell whether a campaign worked. A server runs Results.
type ResultsParts struct {
	Experiments *experiment.Experiments
	Results     *results.Results
}

func (e *Engine) addResults(g Ground) {
	e.Experiments, e.Results = experiment.New(g.Store), results.New(g.Store, e.Events, g.Log)
	e.Campaigns.Register(e.Experiments)
	e.Kinds.InArm = e.Experiments.InArm
	if !g.Offline { // nobody reads a rehearsal's
		e.Results.Subscribe()
	}
}
