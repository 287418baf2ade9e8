//! A few large values kept in memory, the least lately used leaving first.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

pub struct Recent<K, V, const CAPACITY: usize>(Mutex<VecDeque<(K, V)>>);

impl<K, V, const CAPACITY: usize> Default for Recent<K, V, CAPACITY> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V: Clone, const CAPACITY: usize> Recent<K, V, CAPACITY> {
    pub fn get(&self, key: &K) -> Option<V> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = entries.iter().position(|(known, _)| known == key)?;
        let entry = entries.remove(place)?;
        Some(entries.push_front_mut(entry).1.clone())
    }

    pub fn insert(&self, key: K, value: V) {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.push_front((key, value));
        entries.truncate(CAPACITY);
    }
}
