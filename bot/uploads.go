package bot

import "sync"

// A large Download stays in memory for as long as Discord takes to receive it. No more is begun while
// this many bytes are being sent in all, or to one person.
const (
	maxUploading          = 16 << 20
	maxUploadingPerPerson = 4 << 20
)

// uploads counts the bytes of large Downloads that are being sent. The zero value is ready for use.
type uploads struct {
	mu       sync.Mutex
	total    int
	byPerson map[string]int
}

// begin reports whether there is room for one. If so, the caller must end it.
func (u *uploads) begin(person string, bytes int) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.total >= maxUploading || u.byPerson[person] >= maxUploadingPerPerson {
		return false
	}
	if u.byPerson == nil {
		u.byPerson = map[string]int{}
	}
	u.total += bytes
	u.byPerson[person] += bytes
	return true
}

func (u *uploads) end(person string, bytes int) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.total -= bytes
	if u.byPerson[person] -= bytes; u.byPerson[person] == 0 {
		delete(u.byPerson, person)
	}
}
