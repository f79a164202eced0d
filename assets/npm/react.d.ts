// These types let React 19 check <fritz-game> in JSX.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { FritzGameAttributes, FritzGameElement, FritzGameEventMap } from "./embed.js";

type Listeners = { [Name in keyof FritzGameEventMap as `on${Name}`]?: (event: FritzGameEventMap[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "fritz-game": DetailedHTMLProps<HTMLAttributes<FritzGameElement>, FritzGameElement> &
        FritzGameAttributes &
        Listeners;
    }
  }
}
