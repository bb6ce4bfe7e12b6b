//! Packs the arguments of a call, as c/src/bridge/bridge.h describes, and makes it.
#![allow(dead_code)] // Not every curve has every kind of argument.

use crate::Error;
use zeroize::Zeroizing;

extern "C" {
    fn amcl_bridge_call(function: u32, buffer: *mut u8, length: usize, room: usize) -> isize;
}

pub(crate) trait Output {
    fn read(bytes: &[u8]) -> Self;
}

impl Output for () {
    fn read(_: &[u8]) {}
}

impl Output for Vec<u8> {
    fn read(bytes: &[u8]) -> Self {
        bytes.to_vec()
    }
}

impl Output for i64 {
    fn read(bytes: &[u8]) -> Self {
        Self::from_le_bytes(bytes.try_into().expect("C writes a whole number"))
    }
}

#[derive(Default)]
pub(crate) struct Call {
    buffer: Zeroizing<Vec<u8>>,
    count: Option<usize>,
}

fn require_length(name: &'static str, expected: usize, found: usize) -> Result<(), Error> {
    if found == expected {
        Ok(())
    } else {
        Err(Error::Length { name, expected, found })
    }
}

impl Call {
    /// Adds zeros, and gives them. A vector that grew by itself would leave secrets behind.
    fn grow(&mut self, size: usize) -> &mut [u8] {
        let start = self.buffer.len();
        if start + size > self.buffer.capacity() {
            let mut larger = Vec::with_capacity((start + size).max(2 * start).max(1024));
            larger.extend_from_slice(&self.buffer);
            self.buffer = Zeroizing::new(larger);
        }
        self.buffer.resize(start + size, 0);
        &mut self.buffer[start..]
    }

    pub fn value(mut self, value: impl AsRef<[u8]>) -> Self {
        self.grow(value.as_ref().len()).copy_from_slice(value.as_ref());
        self
    }

    pub fn bytes(self, name: &'static str, bytes: &[u8], size: usize) -> Result<Self, Error> {
        require_length(name, size, bytes.len())?;
        Ok(self.value(bytes))
    }

    pub fn number(self, number: i64) -> Self {
        self.value(number.to_le_bytes())
    }

    pub fn data(self, bytes: &[u8]) -> Self {
        self.number(bytes.len() as i64).value(bytes)
    }

    fn list(mut self, name: &'static str, count: usize) -> Result<Self, Error> {
        require_length(name, *self.count.get_or_insert(count), count)?;
        Ok(self.number(count as i64))
    }

    pub fn values(self, name: &'static str, values: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        Ok(values.iter().fold(self.list(name, values.len())?, Self::value))
    }

    pub fn messages(self, name: &'static str, messages: &[&[u8]]) -> Result<Self, Error> {
        Ok(messages.iter().copied().fold(self.list(name, messages.len())?, Self::data))
    }

    pub fn random(mut self, size: usize) -> Result<Self, Error> {
        getrandom::fill(self.grow(size)).map_err(Error::Random)?;
        Ok(self)
    }

    #[allow(unsafe_code)]
    pub fn run<T: Output>(
        mut self,
        function: u32,
        room: usize,
        growth: usize,
        refusal: &'static str,
    ) -> Result<T, Error> {
        let length = self.buffer.len();
        let room = self.grow(room + growth * length).len();
        // SAFETY: the buffer has length + room bytes, and C stays within them.
        let written = unsafe { amcl_bridge_call(function, self.buffer.as_mut_ptr(), length, room) };
        let written = usize::try_from(written).map_err(|_| Error::Invalid(refusal))?;
        Ok(T::read(&self.buffer[length..length + written]))
    }
}
