//! Online play, against the whole edge in memory with a clock that the tests move.

mod absence;
mod alarms;
mod blocks;
mod chat;
mod club_evenings;
mod cost;
mod deletion;
mod friends;
mod guards;
mod identity;
mod limits;
mod lobby;
mod mail;
mod matches;
mod moderation;
mod operating;
mod people;
mod player_pages;
mod pushes;
mod queues;
mod ratings;
mod released_pages;
mod rooms;
mod support;
mod tournaments;
