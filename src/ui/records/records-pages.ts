// The download for Records, with the pages that it leads to.
import "./records.css";

export { AlbumPage } from "../album/album-page.tsx";
export { CalendarPage } from "../daily/calendar-page.tsx";
export { DetailsPage } from "./details-page.tsx";
export { ErasePage } from "./erase-page.tsx";
export { HistoryPage } from "./history-page.tsx";
export { RecordsPage } from "./records-page.tsx";
