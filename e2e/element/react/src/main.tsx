import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { Lesson } from "./Lesson";

const SHORT = "fritz ---,---,---,---,---,xxx,xxx,---:0:3 ---,---,---,---,---,xxx,xxx,---:0:3 1 12223 1";

// This component hands each position back to the element, as a form does with the value of a field.
function Controlled() {
  const [positions, setPositions] = useState([SHORT]);
  return (
    <>
      <fritz-game
        id="short"
        game="short"
        position={positions.at(-1)}
        readonly={false}
        onfritz-move={({ detail }) => setPositions([...positions, detail.position])}
      />
      <p id="moves">{positions.length - 1}</p>
    </>
  );
}

// @ts-expect-error The types know the games.
export const mistaken = <fritz-game game="chess" />;

createRoot(document.querySelector("main") as HTMLElement).render(
  <StrictMode>
    <Lesson />
    <Controlled />
  </StrictMode>,
);
