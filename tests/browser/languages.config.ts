// `npm run check:languages`: the tours of every screen, in every language.
import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

process.env.EVERY_LANGUAGE = "1";

export default defineConfig({ ...config, testDir: ".", grep: /@languages/ });
