//! A game in progress, told in English.

use std::sync::Arc;

use wordlight_core::{
    Action, Command, Draft, DuelCard, Export, Figures, Order, Setup, State, Want, Written,
};
use wordlight_locale::view::{Event, ReadingView, Route, View};
use wordlight_locale::{Pack, Situation, Teller, Understanding, scene_for_judge};
use wordlight_world::World;

use crate::refusal::Refusal;
use crate::rulebook::Rulebook;

/// A campaign or a quick fight.
#[derive(Debug, Clone)]
pub struct Game(pub(crate) wordlight_core::Game);

impl Game {
    /// Starts a game. Only a campaign needs a world. The view's log holds the opening lines.
    pub fn new(
        book: Arc<Rulebook>,
        world: Option<Arc<World>>,
        setup: Setup,
    ) -> Result<Self, Refusal> {
        let game = wordlight_core::Game::new(Arc::clone(&book.0), world, setup);
        game.map(Self)
            .map_err(|refusal| Refusal::of(refusal, &book.0))
    }

    /// Takes up a stored game, with the rulebook and world that it was started with.
    /// For a file from elsewhere, use [`Record::replay`](crate::Record::replay), which trusts nothing.
    pub fn resume(book: Arc<Rulebook>, world: Option<Arc<World>>, state: State) -> Self {
        Self(wordlight_core::Game::resume(
            Arc::clone(&book.0),
            world,
            state,
        ))
    }

    /// What to store after each command.
    pub fn state(&self) -> &State {
        self.0.state()
    }

    /// The choices that it was started with.
    pub fn setup(&self) -> &Setup {
        self.0.setup()
    }

    /// Everything that a screen shows.
    pub fn view(&self) -> View {
        self.teller().view()
    }

    /// The run's figures so far.
    pub fn figures(&self) -> Figures {
        self.teller().figures()
    }

    /// Whether it was won, once it is over.
    pub fn won(&self) -> Option<bool> {
        self.0.won()
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let events = self.0.apply(command);
        Ok(self.teller().events(&self.in_english(events)?))
    }

    /// Like [`Game::apply`], for any step of a game, such as an [`Action`] from [`Game::read`].
    pub fn obey(&mut self, order: &Order) -> Result<Vec<Event>, Refusal> {
        let events = self.0.obey(order);
        Ok(self.teller().events(&self.in_english(events)?))
    }

    /// The enemy that an action goes to: the one that it names, or else `target`.
    pub fn aimed_at(&self, target: usize, text: &str) -> usize {
        self.teller().aimed_at(target, text)
    }

    /// What a judge is to be told of a skirmish's place and props.
    pub fn scene(&self) -> Option<String> {
        scene_for_judge(&self.0)
    }

    /// Joins a judged action to its aim, and to the friend, prop or riddle's answer that it names.
    pub fn read(&self, strike: Written, understood: Understanding) -> Result<Action, Refusal> {
        self.in_english(self.teller().read(strike, understood))
    }

    /// How an action would be taken, were it played now.
    pub fn forecast(&self, action: &Action) -> Result<ReadingView, Refusal> {
        self.in_english(self.teller().forecast(action))
    }

    /// What the host should supply before the player goes on. Ask after every command.
    pub fn wants(&self) -> Option<Want> {
        self.0.wants()
    }

    /// The way from the party to a cell, and what lies there.
    pub fn route(&self, cell: u32) -> Result<Route, Refusal> {
        self.in_english(self.teller().route(cell))
    }

    /// What a judge needs to know about any action on this target.
    pub fn situation(&self, target: usize) -> Result<Situation, Refusal> {
        self.in_english(Situation::of(&self.0, target))
    }

    /// Like [`Game::situation`], but refuses an action that a strike would refuse.
    pub fn check_action(&self, target: usize, text: &str) -> Result<Situation, Refusal> {
        self.in_english(self.0.check_action(target, text))?;
        self.situation(target)
    }

    /// The length and the words of an action that is still being written.
    pub fn preview(&self, text: &str) -> Result<Draft, Refusal> {
        self.in_english(self.teller().draft(text))
    }

    /// A card of the hand, answer included. Keep the answer from the player.
    pub fn card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        self.in_english(self.0.card(id))
    }

    /// Like [`Game::card`], but refuses a card that cannot be spoken yet.
    pub fn check_card(&self, id: i64) -> Result<&DuelCard, Refusal> {
        self.in_english(self.0.check_card(id))
    }

    /// Whether a card's model audio may be played: it is new, has been revealed, or is said by the boss.
    pub fn may_hear(&self, id: i64) -> bool {
        self.0.may_hear(id)
    }

    /// This game as the file that the page exports. `commands` are all that it has carried out.
    pub fn export(&self, commands: Vec<Command>) -> Export {
        self.teller()
            .export(commands.into_iter().map(Order::from).collect())
    }

    pub(crate) fn teller(&self) -> Teller<'_> {
        Pack::english().tell(&self.0)
    }

    fn in_english<T>(&self, result: Result<T, wordlight_core::Refusal>) -> Result<T, Refusal> {
        result.map_err(|refusal| Refusal::of(refusal, self.0.book()))
    }
}
