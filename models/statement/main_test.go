package statement_test

import (
	"testing"

	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }
