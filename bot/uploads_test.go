package bot

import "testing"

func TestUploadsAreBoundedForEachPersonAndInAll(t *testing.T) {
	const size = maxUploadingPerPerson + 1
	var u uploads
	equal(t, "a first file, whatever its size", u.begin("kirk", size), true)
	equal(t, "a second from the same person", u.begin("kirk", 1), false)
	for _, person := range []string{"spock", "uhura", "sulu"} {
		equal(t, person, u.begin(person, size), true)
	}
	equal(t, "one past the total", u.begin("chekov", 1), false)

	u.end("kirk", size)
	equal(t, "one after another has ended", u.begin("kirk", size), true)
}
