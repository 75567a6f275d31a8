const data = JSON.parse(document.getElementById("findings").textContent);
for (const pair of data.pairs.filter((one) => one.flagged)) {
  document.getElementById("view").appendChild(document.createElement("p")).textContent = `${pair.a} and ${pair.b}: ${pair.reason}`;
}
