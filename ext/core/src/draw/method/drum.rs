//! The drum that tickets are drawn from.

/// The tickets, with the sum of each run of [`Drum::RUN`], of each run of those, and so on. Finding
/// a ticket's owner among a million then takes five short scans.
pub struct Drum {
    levels: Vec<Vec<u64>>,
    pub total: u64,
}

impl Drum {
    const RUN: usize = 16;

    pub fn new(tickets: &[u32]) -> Self {
        let mut levels: Vec<Vec<u64>> = vec![tickets.iter().copied().map(u64::from).collect()];
        while let Some(below) = levels.last().filter(|level| level.len() > Self::RUN) {
            levels.push(below.chunks(Self::RUN).map(|run| run.iter().sum()).collect());
        }
        Drum { total: tickets.iter().map(|&count| u64::from(count)).sum(), levels }
    }

    /// Those who still have tickets in it.
    pub fn owners(&self) -> impl Iterator<Item = usize> {
        (0..self.levels[0].len()).filter(|&person| self.levels[0][person] > 0)
    }

    /// The owner of that ticket, all of whose tickets then leave the drum.
    pub fn take(&mut self, mut ticket: u64) -> usize {
        let mut owner = 0;
        for level in self.levels.iter().rev() {
            owner *= Self::RUN;
            while ticket >= level[owner] {
                ticket -= level[owner];
                owner += 1;
            }
        }
        let (count, mut position) = (self.levels[0][owner], owner);
        for level in &mut self.levels {
            level[position] -= count;
            position /= Self::RUN;
        }
        self.total -= count;
        owner
    }

    pub fn put_back(&mut self, owner: usize, tickets: u32) {
        let mut position = owner;
        for level in &mut self.levels {
            level[position] += u64::from(tickets);
            position /= Self::RUN;
        }
        self.total += u64::from(tickets);
    }
}
