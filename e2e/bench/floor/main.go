// Floor is a minimal discordgo bot: it answers every command with a
// constant embed, and stores nothing. The benchmarks measure Adjutant against it.
// Given HTTP_ADDR, it takes signed posts in place of the gateway, and answers in their responses.
package main

import (
	"encoding/hex"
	"encoding/json"
	"log"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// toFake sends discordgo's requests to the fake, over connections that are kept
// open as Adjutant's are, so that the floor is not lowered by dialling.
type toFake struct {
	root string
	*http.Transport
}

func (t toFake) RoundTrip(req *http.Request) (*http.Response, error) {
	address, err := url.Parse(t.root + "/" + strings.TrimPrefix(req.URL.String(), discordgo.EndpointAPI))
	if err != nil {
		return nil, err
	}
	req = req.Clone(req.Context())
	req.URL, req.Host = address, ""
	return t.Transport.RoundTrip(req)
}

func main() {
	root := os.Getenv("DISCORD_API_URL")
	if !strings.HasPrefix(root, "http://127.0.0.1:") {
		log.Fatal("DISCORD_API_URL must be the loopback fake's")
	}
	discordgo.APIVersion = "10"
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		log.Fatal(err)
	}
	session.StateEnabled, session.Identify.Intents = false, 0
	session.Client.Transport = toFake{root, &http.Transport{MaxIdleConnsPerHost: 64}}

	answer := &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Embeds: []*discordgo.MessageEmbed{{Title: "Success", Description: "Two dice"}}},
	}
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		if err := s.InteractionRespond(i.Interaction, answer); err != nil {
			log.Print(err)
		}
	})

	task := &discordgo.ApplicationCommand{Name: "task", Description: "Roll"}
	for _, name := range []string{"attr", "disc", "diff"} {
		task.Options = append(task.Options, &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: name})
	}
	if _, err := session.ApplicationCommandBulkOverwrite(os.Args[1], "", []*discordgo.ApplicationCommand{task}); err != nil {
		log.Fatal(err)
	}
	if addr := os.Getenv("HTTP_ADDR"); addr != "" {
		log.Fatal(serve(addr, answer))
	}
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	select {}
}

func serve(addr string, answer *discordgo.InteractionResponse) error {
	key, err := hex.DecodeString(os.Getenv("DISCORD_PUBLIC_KEY"))
	if err != nil {
		return err
	}
	http.HandleFunc("GET /readyz", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("POST /interactions", func(w http.ResponseWriter, r *http.Request) {
		if !discordgo.VerifyInteraction(r, key) || json.NewDecoder(r.Body).Decode(new(discordgo.Interaction)) != nil {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		if err := json.NewEncoder(w).Encode(answer); err != nil {
			log.Print(err)
		}
	})
	return http.ListenAndServe(addr, nil)
}
