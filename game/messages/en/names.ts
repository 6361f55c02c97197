/** What the names that a room gives its pupils are made of. */
export const nameWords = {
  adjectives:
    "Amber Bold Brave Bright Calm Cheery Clever Cosmic Curious Daring Eager Fair Fearless Friendly " +
    "Gentle Golden Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble " +
    "Patient Polite Proud Quick Quiet Silver Smart Steady Sunny Swift Wise Witty",
  animals:
    "Badger Bear Bison Camel Cheetah Crane Deer Dolphin Eagle Falcon Finch Fox Gecko Giraffe Hare " +
    "Hawk Hedgehog Heron Koala Lemur Leopard Lion Llama Lynx Moose Otter Owl Panda Parrot Penguin " +
    "Puffin Rabbit Robin Seal Sparrow Swan Tiger Turtle Wolf Zebra",
};
