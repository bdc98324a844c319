package testenv_test

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// rerun runs the calling test in a child process, in which WAGGLE_CHILD is set.
func rerun(t *testing.T, env ...string) (output string, err error) {
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(append(os.Environ(), "WAGGLE_CHILD=1"), env...)
	printed, err := child.CombinedOutput()
	return string(printed), err
}

func TestServersDieWithACrashedTest(t *testing.T) {
	if runtime.GOOS == "windows" {
		testenv.Skip(t, "ending servers after a crash needs a Unix shell")
	}
	url := testenv.Redis(t)
	if os.Getenv("WAGGLE_CHILD") != "" {
		go func() { panic(url) }() // outside the test's goroutine, so no clean-up runs
		select {}
	}
	output, _ := rerun(t)
	crash := regexp.MustCompile(`panic: redis://([\d.:]+)`).FindStringSubmatch(output)
	if crash == nil {
		t.Fatalf("the child did not crash:\n%s", output)
	}
	testenv.Eventually(t, "the child's Redis frees its port", func() bool {
		listener, err := net.Listen("tcp", crash[1])
		return err == nil && listener.Close() == nil
	})
}

func TestMissingProgramSkipsExceptInCI(t *testing.T) {
	if os.Getenv("WAGGLE_CHILD") != "" {
		testenv.Redis(t)
		return
	}
	skips := filepath.Join(t.TempDir(), "skips")
	if output, err := rerun(t, "PATH=", "CI=", "WAGGLE_SKIPS="+skips); err != nil || !strings.Contains(output, "--- SKIP") {
		t.Errorf("want a skip, got %v:\n%s", err, output)
	}
	if noted, _ := os.ReadFile(skips); !strings.Contains(string(noted), "apt-get install redis-server") {
		t.Errorf("the summary would say %q", noted)
	}
	if output, err := rerun(t, "PATH=", "CI=true"); err == nil || !strings.Contains(output, "redis-server is not installed") {
		t.Errorf("want a failure, got %v:\n%s", err, output)
	}
}

func TestEachMySQLDatabaseIsNew(t *testing.T) {
	if first, second := testenv.MySQL(t), testenv.MySQL(t); first == second {
		t.Errorf("both are %s", first)
	}
}
