package store

// A Record is a stored document that is neither a table's state nor a card.
type Record struct {
	Key
	Body string
}

// Names returns the name of each stored record of a kind, in no particular order.
func (tx *Tx) Names(kind string) ([]string, error) {
	return collect(tx, func(name *string) []any { return []any{name} },
		`SELECT name FROM records WHERE table_id = $1 AND kind = $2`, tx.table.id, kind)
}

// Load reads every record of a kind at once, so that Get need not ask for each,
// and returns their names, in no particular order.
func (tx *Tx) Load(kind string) ([]string, error) {
	records, err := collect(tx, func(r *Record) []any { return []any{&r.Name, &r.Body} },
		`SELECT name, body FROM records WHERE table_id = $1 AND kind = $2`, tx.table.id, kind)
	names := make([]string, len(records))
	for i, r := range records {
		if names[i], r.Kind = r.Name, kind; tx.cached(r.Key) == nil {
			tx.docs = append(tx.docs, document{r.Key, r.Body, r.Body})
		}
	}
	return names, err
}
