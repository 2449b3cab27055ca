// Lists and numbers, as they are said.

/** “A”, “A and B”, “A, B and C”. */
export function listed(words) {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.slice(-1)[0]}` : words.join("");
}

export function counted(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}
