package people

import "testing"

func TestBuildsTakeTurnsByPriorityAndKeepAWorkspacesOrder(t *testing.T) {
	row := func(id, workspace int64, urgency int, stage Stage) snapshotRow {
		return snapshotRow{ID: id, JobID: id, WorkspaceID: workspace, Urgency: urgency, Stage: stage}
	}
	for want, waiting := range map[int64][]snapshotRow{
		1: {row(2, 2, 1, Queued), row(1, 1, 1, Queued)},
		2: {row(1, 1, 0, Queued), row(2, 2, 2, Queued)},
		3: {row(1, 1, 2, Queued), row(3, 2, 0, Building)},
		4: {row(4, 1, 0, Queued), row(5, 1, 2, Queued)},
	} {
		if got := nextBuild(waiting).ID; got != want {
			t.Errorf("build %d is next, want %d", got, want)
		}
	}
}
