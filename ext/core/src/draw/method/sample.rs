//! All that chance decides in a draw.

#[derive(PartialEq, Eq, Hash)]
pub struct Sample {
    /// Where each line ends.
    pub goals: Vec<u32>,
    /// The teams that have one member more than the others, in the order of their last goals.
    pub larger_teams: Vec<u32>,
}
