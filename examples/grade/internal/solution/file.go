package solution

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// maxFileSize is 40 times the size of the largest contest file known.
const maxFileSize = 8 << 20

// pipeLimit is the time that a named pipe gets to end. It is a variable only for the tests.
var pipeLimit = 3 * time.Second

// ByteOrderMark is what some editors put at the start of a file in UTF-8.
const ByteOrderMark = "\ufeff"

var errUTF16 = errors.New("its encoding is UTF-16; save it as UTF-8")

// readFile reads source code, less a byte order mark, which some compilers refuse.
func readFile(ctx context.Context, path string) (string, error) {
	data, err := readBytes(ctx, path)
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err // or the path would be there twice, once not quoted
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %q: %w", path, err)
	}

	const littleEndianMark, bigEndianMark = "\xff\xfe", "\xfe\xff"
	text := string(data)
	if strings.HasPrefix(text, littleEndianMark) || strings.HasPrefix(text, bigEndianMark) {
		return "", errUTF16
	}
	return strings.TrimPrefix(text, ByteOrderMark), nil
}

func readBytes(ctx context.Context, path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().Type() == fs.ModeNamedPipe:
		return readPipe(ctx, path)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	}
	return readUpToLimit(path)
}

// readPipe reads a named pipe, unless that takes too long. To open one is to wait for
// its writer, and nothing can interrupt that. So a goroutine does it, and may be left.
func readPipe(ctx context.Context, path string) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = readUpToLimit(path)
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(pipeLimit):
		return nil, fmt.Errorf("it is a pipe that has not ended after %v", pipeLimit)
	}
}

func readUpToLimit(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errors.New("it has more than 8 MiB, which is the limit")
	}
	return data, err
}
