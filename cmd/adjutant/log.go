package main

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/adjutant-bot/adjutant/internal/config"
)

const redacted = "[token]"

// newLogger returns an unbuffered logger that writes JSON, or columns for a person.
// Nothing means to log the token; it is struck out in case a library's error quotes it.
func newLogger(w io.Writer, cfg config.Config, forPerson bool) *zap.Logger {
	format := zap.NewProductionEncoderConfig()
	format.EncodeTime = zapcore.ISO8601TimeEncoder
	format.EncodeDuration = zapcore.StringDurationEncoder
	encoder := zapcore.NewJSONEncoder(format)
	if forPerson {
		encoder = zapcore.NewConsoleEncoder(format)
	}
	sink := zapcore.Lock(zapcore.AddSync(redactor{w, []byte(cfg.Token)}))
	return zap.New(zapcore.NewCore(encoder, sink, cfg.LogLevel))
}

// A redactor removes a secret from each write. zap writes an entry in one piece.
type redactor struct {
	w      io.Writer
	secret []byte
}

func (r redactor) Write(p []byte) (int, error) {
	if _, err := r.w.Write(bytes.ReplaceAll(p, r.secret, []byte(redacted))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// redactError returns err, or its text without the token if that holds it.
func redactError(err error, token string) error {
	if err == nil || !strings.Contains(err.Error(), token) {
		return err
	}
	return errors.New(strings.ReplaceAll(err.Error(), token, redacted))
}
