import { writeFile } from 'node:fs/promises';
import { By, Key, until } from 'selenium-webdriver';
import { expect, test } from '../support/browser-test.ts';
import { makeEstate } from '../support/estates.ts';
import { FIREFOXES, openFirefox } from '../support/firefox.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';

const WAIT = 20_000;

/** Runs in the page. */
function lookOfPage() {
  const top = (selector) => document.querySelector(selector).getBoundingClientRect();
  return {
    width: innerWidth,
    scrollsSideways: document.documentElement.scrollWidth > innerWidth,
    paper: getComputedStyle(document.documentElement).backgroundColor,
    barHeight: top('header').height,
    showsSkipLink: top('a[href="#content"]').bottom > 0,
    openDialogs: [...document.querySelectorAll('dialog')].filter((dialog) => dialog.offsetWidth).length,
    brokenPictures: [...document.images].filter(
      (image) => image.complete && image.currentSrc.endsWith('.webp') && !image.naturalWidth,
    ).length,
  };
}

for (const { name, folder, runsScripts } of FIREFOXES) {
  test(`in ${name} the public pages look right, and search, contact and booking work`, async ({
    site,
    agent,
  }, testInfo) => {
    test.skip(!folder && process.env.CI !== 'true', 'It needs that Firefox: see .ci/run.');
    const file = new File([await photo(1, { width: 1500, height: 1000 })], 'photo.jpg');
    const media = [(await site.call('POST /api/media', { as: agent, body: multipart({ file }) })).body.id];
    const flat = await site.listing(agent, { title: 'A flat in Yaba', state: 'Lagos', city: 'Yaba', media });
    const estate = await makeEstate(site, agent);

    const browser = await openFirefox(folder);
    const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), WAIT);
    const see = (text) =>
      browser.wait(until.elementLocated(By.xpath(`//main//*[contains(., "${text}")]`)), WAIT);
    const press = async (selector) => {
      await browser.executeScript('arguments[0].scrollIntoView({ block: "center" })', await find(selector));
      await (await find(selector)).click();
    };
    // A desktop Firefox's window cannot be as narrow as a phone, but a frame can.
    const open = async (path) => {
      await browser.switchTo().defaultContent();
      await browser.executeAsyncScript((address, done) => {
        document.body.innerHTML = `<iframe src="${address}" width="360" height="740" style="border: 0"></iframe>`;
        document.querySelector('iframe').onload = () => done();
      }, path);
      await browser.switchTo().frame(0);
      if (runsScripts) await find('html[data-scripted]');
    };
    const fillReply = async (visitor) => {
      await (await find('main [name=name]')).sendKeys(visitor);
      await (await find('main [name=phone]')).sendKeys('+234 803 123 4567', Key.ENTER);
    };

    try {
      await browser.manage().window().setRect({ width: 600, height: 900 });
      await browser.get(`${site.url}/faqs`);
      if (runsScripts) await find('html[data-scripted]');
      const listings = [flat.id, estate.id, `${flat.id}/book`].map((end) => `/properties/${end}`);
      for (const path of ['/', '/properties', ...listings, '/agents', '/about', '/contact', '/places']) {
        await open(path);
        expect.soft(await browser.executeScript(lookOfPage), path).toEqual({
          width: 360,
          scrollsSideways: false,
          paper: 'rgb(250, 247, 240)',
          barHeight: 64,
          showsSkipLink: false,
          openDialogs: 0,
          brokenPictures: 0,
        });
        const picture = testInfo.outputPath(`page${path.replaceAll('/', '-')}.png`);
        await writeFile(picture, await browser.takeScreenshot(), 'base64');
      }

      await open('/properties');
      const { width, height } = await (await find('.card-media')).getRect();
      expect(width / height).toBeCloseTo(4 / 3, 1);
      const scripts = await browser.executeScript(
        () => performance.getEntriesByType('resource').filter((entry) => entry.name.endsWith('.js')).length,
      );
      expect(scripts > 0).toBe(runsScripts);
      const sortButtons = await browser.findElements(By.xpath('//button[. = "Sort"]'));
      expect(sortButtons).toHaveLength(runsScripts ? 0 : 1);
      await (await find('main input[name=q]:not([type=hidden])')).sendKeys('yaba', Key.ENTER);
      await see('Results: 1 Properties found');

      await press('.card-title a');
      await see('Ask about this property');
      await fillReply('Sample Asker');
      await see('Thank you, we have your message');

      await open(`/properties/${flat.id}/book`);
      // The first day may be partly past, and Saturday's hours are shorter. Every later day has 11:00.
      await press(':nth-child(2) > [name=day]');
      await press('[name=time][value="11:00"]');
      await fillReply('Sample Booker');
      await expect
        .poll(async () => (await site.call('GET /api/inspections', { as: agent })).body.length)
        .toBe(1);

      await open('/about');
      await press('[aria-label="Open menu"]');
      await browser.wait(until.elementIsVisible(await find('#menu a[href="/contact"]')), WAIT);
    } finally {
      await browser.quit();
    }
  });
}
