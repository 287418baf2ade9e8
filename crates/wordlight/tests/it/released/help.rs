//! Every released command, flag, flag value and variable is still in `--help`.

use std::collections::BTreeSet;

use super::fixtures::read_json;
use crate::harness::Home;

#[test]
fn every_command_offers_what_it_did() {
    let home = Home::new();
    for (command, released) in read_json("help.json.zst").as_object().unwrap() {
        let args: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        let help = home.run(&args);
        assert_eq!(help.code, 0, "wordlight {command}: {help:?}");
        let lost = losses(&help.stdout, released.as_str().unwrap());
        assert!(lost.is_empty(), "wordlight {command} has lost {lost:?}");
    }
}

#[test]
fn each_kind_of_loss_is_noticed() {
    let helps = read_json("help.json.zst");
    for (command, old, new, lost) in [
        ("", "  replay ", "  rerun ", "replay"),
        ("play", "--no-open", "--no-opening", "--no-open"),
        ("play", "- lite:", "- small:", "--judge lite"),
        ("play", "WORDLIGHT_PORT", "PORT", "$WORDLIGHT_PORT"),
        ("world", "  -h, --help", "      --help", "-h"),
        // The usage line still names it.
        ("world", "      --seed", "      --number", "--seed"),
        ("models", "- fetch:", "- get:", "fetch"),
        ("completions", "fish, ", "", "fish"),
    ] {
        let released = helps[command].as_str().unwrap();
        assert_eq!(losses(&released.replace(old, new), released), [lost]);
    }
}

fn losses(today: &str, released: &str) -> Vec<String> {
    let (today, released) = (offers(today), offers(released));
    released.difference(&today).cloned().collect()
}

/// All that a help page lets a user type, such as `deck`, `--json`, `--judge lite` and `$NAME`.
fn offers(help: &str) -> BTreeSet<String> {
    let mut offers = BTreeSet::new();
    let (mut heading, mut flag) = ("", "");
    for line in help.lines().filter(|line| !line.trim().is_empty()) {
        let text = line.trim_start();
        let words = || text.split_whitespace().map(|word| word.trim_matches(','));
        let mut values = Vec::new();
        if text == line {
            (heading, flag) = (line, "");
        } else if heading == "Commands:" {
            offers.extend(words().next().map(String::from));
        } else if let Some(value) = between(text, "- ", ":").filter(|_| text.starts_with("- ")) {
            values.push(value);
        } else {
            for name in words().take_while(|word| word.starts_with('-')) {
                flag = name;
                offers.insert(name.into());
            }
        }
        let listed = between(text, "[possible values: ", "]");
        values.extend(listed.into_iter().flat_map(|list| list.split(", ")));
        offers.extend(
            values
                .iter()
                .map(|value| format!("{flag} {value}").trim().into()),
        );
        offers.extend(between(text, "[env: ", "=").map(|name| format!("${name}")));
    }
    offers
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
