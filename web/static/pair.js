// Lets a phone in, by the code in the address's fragment or by the PIN.

const form = document.querySelector("#login");
const problem = document.querySelector("#problem");

async function enter(route, body) {
  problem.textContent = "";
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) problem.textContent = (await response.json()).error;
    else if (location.pathname === "/pair") location.replace("/");
    else location.reload();
  } catch {
    problem.textContent = "The Pi is not answering: check that this phone is on its Wi-Fi.";
  }
}

function useCode() {
  const code = location.hash.slice(1);
  if (!code || location.pathname !== "/pair") return;
  history.replaceState(null, "", location.pathname);
  enter("/api/pair", { code });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enter("/api/login", { pin: form.pin.value });
  form.reset();
});
addEventListener("hashchange", useCode);
useCode();
