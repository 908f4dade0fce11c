//! The gifts of an exchange form one loop.

use super::behaviour::{Behaviour, Privacy};
use super::constraints::Constraints;
use crate::draw::terms::Terms;
use crate::draw::venue::stakes::{Stakes, StakesKind};
use crate::error::{Finding, Result};

pub struct Circle;

impl Behaviour for Circle {
    fn key(&self) -> &'static str {
        "circle"
    }

    fn fits(&self) -> &'static [StakesKind] {
        &[StakesKind::Exchange]
    }

    fn constrain(&self, _: &mut Terms, _: &Stakes, constraints: &mut Constraints) -> Result<()> {
        constraints.one_loop = true;
        Ok(())
    }

    fn tell(&self, _: &Terms) -> Result<Vec<Finding>> {
        Ok(vec![Finding::RuleCircle])
    }

    fn privacy(&self) -> Privacy {
        Privacy::Private
    }
}
