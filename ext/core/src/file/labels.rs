//! Labels in a stored format, where they are a list of texts.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::from_data::LABELS;
use crate::board::labels::Labels;
use crate::error::Field;

impl Serialize for Labels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Labels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(LABELS, LabelsVisitor)
    }
}

struct LabelsVisitor;

impl<'de> Visitor<'de> for LabelsVisitor {
    type Value = Labels;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an Array")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Labels, D::Error> {
        inner.deserialize_seq(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut texts: A) -> Result<Labels, A::Error> {
        let mut labels = Labels::default();
        while let Some(text) = texts.next_element()? {
            let pushed = labels.push(Field::draw("labels"), text);
            pushed.map_err(|_| A::Error::custom("labels that fit in memory"))?;
        }
        Ok(labels)
    }
}
