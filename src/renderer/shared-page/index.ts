import './page.css';
import './list-page';
import { sharedList } from './page-data';

document.title = `${sharedList.name} · Adivina la Palabra`;
const main = document.createElement('main');
main.append(document.createElement('list-page'));
document.querySelector('#unable')?.replaceWith(main);
