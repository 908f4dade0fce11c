//! The first blanks become `Reserve 1` and so on. That changes the venue, and no chance.

use super::behaviour::{Behaviour, Privacy};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};

pub struct Reserves;

impl Behaviour for Reserves {
    fn key(&self) -> &'static str {
        "reserves"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Prizes]
    }

    fn constrain(&self, _: &mut Terms, _: &Stakes, _: &mut Constraints) -> Result<()> {
        Ok(())
    }

    fn tell(&self, terms: &Terms) -> Result<Vec<Finding>> {
        Ok(vec![Finding::RuleReserves { reserves: terms.reserves }])
    }

    fn privacy(&self) -> Privacy {
        Privacy::Public
    }
}
