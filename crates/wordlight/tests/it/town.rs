//! A town's conversation over the API, in each arrangement of languages.

use serde_json::{Value, json};

use crate::harness::{Home, Reply, Server};
use crate::mock::{self, as_scorer};
use crate::player::{self, path};

const TALK: &str = "/view/scene/town/talk";

/// A player in the City, whose screens are in `ui_lang`.
struct Visitor<'a> {
    server: &'a Server,
    campaign: Value,
    ui_lang: &'a str,
}

impl<'a> Visitor<'a> {
    fn new(server: &'a Server, ui_lang: &'a str, fields: Value) -> Self {
        let mut request = player::small_campaign();
        let fields = fields.as_object().unwrap().clone();
        request.as_object_mut().unwrap().extend(fields);
        Self {
            campaign: player::start(server, request),
            server,
            ui_lang,
        }
    }

    fn ask(&self, errand: Value) -> Reply {
        let route = path(&self.campaign, &format!("/errand?ui_lang={}", self.ui_lang));
        (self.server).post(
            &route,
            json!({"turn": self.campaign["turn"], "errand": errand}),
        )
    }

    fn run(&mut self, errand: Value) -> Value {
        let turn = self.ask(errand).json();
        self.campaign = turn["campaign"].clone();
        turn
    }

    fn reply(&mut self, reply: usize) -> Value {
        self.run(json!({"type": "reply", "reply": reply}))
    }

    fn write(&mut self, text: &str) -> Value {
        self.run(json!({"type": "write", "text": text}))["said"].take()
    }

    fn talk(&self) -> &Value {
        self.campaign.pointer(TALK).unwrap()
    }
}

#[test]
fn a_reply_is_kept_back_until_it_is_missed_and_any_accepted_form_is_understood() {
    let home = Home::new();
    let server = home.serve(&[]);
    let mut visitor = Visitor::new(
        &server,
        "es",
        json!({"story_lang": "en", "level": "advanced"}),
    );
    visitor
        .ask(json!({"type": "write", "text": "Yes"}))
        .assert_fails(400, "Primero elige");
    visitor.reply(1);
    assert_eq!(visitor.talk()["phrase"], Value::Null);
    assert_eq!(visitor.write("Yes, I am angry")["understood"], false);
    assert_eq!(visitor.talk()["phrase"]["text"], "Yes, I am hungry.");
    let said = visitor.write("yes i'm hungry");
    assert_eq!(
        (&said["understood"], &said["text"]),
        (&json!(true), &json!("Yes, I'm hungry"))
    );

    let turn = visitor.reply(0);
    assert!(!turn.to_string().contains("To the woods"));
    let reloaded = player::reload(&server, &visitor.campaign);
    assert_eq!(reloaded.pointer(TALK).unwrap()["chosen"], 0);
    let other_tab = Visitor {
        campaign: reloaded,
        ..visitor
    };
    visitor.write("To the woods");
    other_tab
        .ask(json!({"type": "reveal"}))
        .assert_fails(409, "");
    visitor.reply(1);
    assert_eq!(visitor.write("I am afraid")["understood"], false);
    visitor.write("I am not afraid, Pim!");
    assert_eq!(*visitor.talk(), Value::Null);

    let file = server.get(&path(&visitor.campaign, "/export")).bytes;
    let copy = server.send("POST", "/campaigns/import", &file).json();
    assert_eq!(copy.pointer(TALK), Some(&Value::Null));
}

#[test]
fn a_beginner_and_a_player_of_their_own_language_see_the_phrase_at_once() {
    let home = Home::new();
    let server = home.serve(&[]);
    let beginner = json!({"story_lang": "en", "level": "beginner"});
    for (ui_lang, fields) in [("es", beginner), ("en", json!({}))] {
        let mut visitor = Visitor::new(&server, ui_lang, fields);
        visitor.reply(1);
        assert_eq!(visitor.talk()["phrase"]["text"], "Yes, I am hungry.");
    }
}

#[test]
fn in_a_language_with_no_pack_choosing_the_answer_is_enough() {
    let home = Home::new();
    let server = home.serve(&[]);
    let mut visitor = Visitor::new(&server, "en", json!({"lang": "it"}));
    assert_eq!(visitor.talk()["choosing_is_enough"], true);
    visitor.reply(0);
    assert_eq!(visitor.talk()["number"], 1);
    visitor.reply(1);
    assert_eq!(visitor.talk()["number"], 2);
}

#[test]
fn a_designers_reply_can_be_typed_as_its_reading() {
    let home = Home::new();
    let rules = r#"[lairs.thorn-den.talk]
        exchanges = [{ text = "你饿吗？", replies = [{ meaning = "Yes", fits = true, say = ["我饿了"] }] }]"#;
    let rules = home.write("rules.toml", rules);
    let server = home.serve(&["--rules", rules.to_str().unwrap()]);
    let mut visitor = Visitor::new(&server, "en", json!({"lang": "zh"}));
    assert!(!visitor.reply(0).to_string().contains("我饿了"));
    assert_eq!(visitor.write("wo e le")["understood"], true);
}

#[test]
fn a_spoken_reply_goes_on_only_if_it_is_understood() {
    for (score, number) in [(95.0, 2), (30.0, 1)] {
        let (home, azure) = (Home::new(), mock::azure(score));
        let home = home.with("WORDLIGHT_AZURE_KEY", "key");
        let server = home.serve(&as_scorer(&azure));
        let mut visitor = Visitor::new(&server, "en", json!({}));
        visitor.reply(1);
        let route = path(&visitor.campaign, "/say?turn=1");
        let turn = server.send("POST", &route, &mock::recording()).json();
        assert_eq!(turn["campaign"].pointer(TALK).unwrap()["number"], number);
    }
}
