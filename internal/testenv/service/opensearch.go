package service

import (
	"cmp"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
)

// OpenSearch is a cluster of one node, with no security plugin.
type OpenSearch struct {
	*Process
	URL    string
	folder *Folder
}

// StartOpenSearch starts conda-forge's build, from WAGGLE_TEST_OPENSEARCH or /opt/waggle-opensearch. End it with Close.
func StartOpenSearch() (*OpenSearch, error) {
	prefix := cmp.Or(os.Getenv("WAGGLE_TEST_OPENSEARCH"), "/opt/waggle-opensearch")
	home := filepath.Join(prefix, "libexec", "opensearch")
	program, err := exec.LookPath(filepath.Join(home, "bin", "opensearch"))
	if err != nil {
		return nil, &MissingError{"opensearch", "micromamba create -p " + prefix + " -c conda-forge opensearch"}
	}
	folder, err := NewFolder("opensearch")
	if err != nil {
		return nil, err
	}
	server := &OpenSearch{folder: folder}
	if err = server.furnish(home); err == nil {
		err = onFreeAddr(func(addr string) error { return server.start(program, prefix, addr) })
	}
	if err != nil {
		folder.Remove()
		return nil, err
	}
	return server, nil
}

// furnish gives the server settings of its own, in place of those that log the collector's work into its home.
func (o *OpenSearch) furnish(home string) error {
	// Only the quick compiler runs, because the other would cost more than a test could win back.
	const java = "-Xms1g\n-Xmx1g\n-XX:+UseSerialGC\n-XX:TieredStopAtLevel=1\n-javaagent:agent/opensearch-agent.jar\n" +
		"--add-opens=java.base/java.nio=org.apache.arrow.memory.core,ALL-UNNAMED\n"
	config := filepath.Join(o.folder.Path, "config")
	return errors.Join(
		os.MkdirAll(filepath.Join(home, "plugins"), 0o755), os.MkdirAll(filepath.Join(home, "extensions"), 0o755),
		os.Mkdir(config, 0o755), os.WriteFile(filepath.Join(config, "jvm.options"), []byte(java), 0o644),
		os.WriteFile(filepath.Join(config, "opensearch.yml"), []byte("discovery.type: single-node\ncluster.routing.allocation.disk.threshold_enabled: false\n"), 0o644),
		os.WriteFile(filepath.Join(config, "log4j2.properties"), []byte("appender.c.type = Console\nappender.c.name = c\nrootLogger.level = warn\nrootLogger.appenderRef.c.ref = c\n"), 0o644),
	)
}

func (o *OpenSearch) start(program, prefix, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	own := func(name string) string { return filepath.Join(o.folder.Path, name) }
	command := exec.Command(program, "-Enetwork.host="+host, "-Ehttp.port="+port, "-Etransport.port=0", "-Epath.data="+own("data"), "-Epath.logs="+own("logs"))
	command.Dir = o.folder.Path
	command.Env = append(os.Environ(), "OPENSEARCH_JAVA_HOME="+filepath.Join(prefix, "lib", "jvm"), "OPENSEARCH_PATH_CONF="+own("config"), "OPENSEARCH_TMPDIR="+o.folder.Path)
	if err := dropRoot(command, o.folder.Path); err != nil {
		return err
	}
	if o.Process, err = Launch(command); err != nil {
		return err
	}
	o.URL = "http://" + addr
	return o.Await(answersOK(o.URL + "/_cluster/health?wait_for_status=yellow&timeout=1s"))
}

// Close kills the server and deletes its data.
func (o *OpenSearch) Close() {
	o.Kill()
	o.folder.Remove()
}
