//! All that chance decides in a draw.

#[derive(Default, PartialEq, Eq, Hash)]
pub struct Sample {
    /// Where each line ends.
    pub goals: Vec<u32>,
    /// The teams that have one member more than the others, in the order of their last goals.
    pub larger_teams: Vec<u32>,
    /// Each is a person, and the goal of a duty that they have besides that of their line.
    pub more: Vec<(u32, u32)>,
}
